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
  - {text: "The Lid Was Warm", tone: grim}
  - {text: "Not Receiving Visitors", tone: wry}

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
  - {text: "A soothsayer told ${founder} that death would come on the day the tomb was finished. New halls were commissioned every spring for the rest of a very long life.", tone: wry}
  - After a victory that cost nine thousand lives, ${founder} swore to lie among the fallen. Their families followed them in, and the burial ground became a city with its own streets and servants.
  - {text: "${founder} came to power with no ancestors worth naming, and so had some collected from the graveyards of other houses. This tomb was built to hold them, with room for twenty generations to come.", tone: wry}
  - ${capital founder} outlived five children, and would not leave them out in the rain. Their vault was given a nursery, then a garden, then a hall for each year that they would have lived.
  - {text: "${capital founder} was buried three times in the common way, and was each time found at the palace gate by morning. The fourth grave was designed by a builder of prisons.", tone: grim}

tomb-fall:
  - story: The hereditary keepers went unpaid once the line of ${founder} died out. They began to rob the tomb themselves, a little each year, leaving painted copies so that the dead would not notice. The dead noticed, and held an inventory in a single night.
    tone: wry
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
        tone: wry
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
        tone: wry
        built: true
        text: A skeleton in a carter’s smock sits to one side, with a lime shovel across its knees.
        furniture: [{kind: bones, at: corner}]
        looks:
          - at: Skeleton
            text: "It has tied a label to its own toe: “Last one. All shut up safe.”"
  - story: The household of ${founder} drew lots for the honour of being sealed in with the body, and were given a cup to make them sleep. The physician had sold the drug and used coloured water. Three hundred people woke in the dark, and the guards outside had orders to hear nothing.
    tone: grim
    traces:
      - name: Littered ${room}
        text: Little cups stand in tidy rows beside sleeping mats. Every mat has been kicked aside.
      - name: Scraped ${room}
        text: A hollow as deep as a forearm has been dug in the wall. Worn-down spoons lie under it.
      - name: Sooty ${room}
        text: Tiny hearths dot the floor. They burned furniture first, then sandals, then hair.
      - name: Threaded ${room}
        text: Thread unpicked from festival robes runs along the wall as a guide. It comes back to its own beginning.
      - name: Inscribed ${room}
        text: THERE HAS BEEN A MISTAKE is written very neatly in eye paint, and again lower down, less neatly.
      - name: Huddled ${room}
        furniture: [{kind: bones, at: corner}]
        text: Skeletons in fine livery sit close together. The large ones have their hands over the ears of the small.
      - name: Polished ${room}
        text: A damp streak on the wall is worn into a smooth groove. Marks on the floor show where the queue stood.
      - name: Tallied ${room}
        text: A count on the wall falls from three hundred to one. After that it goes on, one, one, one, for years.

tomb-approach:
  - text: A green mound rises from flat country, too regular to be a hill. The plough lines swerve wide around it.
    adds: lowland
  - text: An avenue of stone rams leads up a waterless valley. Each has been turned, long ago, to face away from the end.
    adds: waste
  - text: A palace front is carved in the cliff, with balconies and shuttered windows, all of solid rock.
    adds: crag
  - text: Black cypresses stand round a fallen obelisk. The ground between them is crunchy with the shards of funeral cups.
    adds: waste
  - {text: "A long mound lies in the heather, pinned under chains as thick as a thigh. The links are bright where they rub.", tone: grim, adds: moor}

tomb-levels:
  - The Mourners’ Halls
  - The Household Vaults
  - The Painted Galleries
  - The Halls of Preparation
  - The Silent Court
  - The Ancestors’ Walk
  - The Houses of Dust
  - {text: "The Cousins’ Crypts", tone: wry}
  - {text: "The Halls of the Wakeful", tone: grim}

tomb-hook:
  - text: A threadbare noble claims descent from ${founder}, and the heralds want a rubbing of the stonework in the ${room} to compare with the family seal. The claimant offers 40 gp and a lifelong welcome at table.
    tone: wry
    thing:
      name: Carved arms
      text: On a panel by the way in, and rubbed in a turn. They match the claimant’s seal, but stand over the words “Faithful Cook”.
      by: the threadbare noble
  - A family has held its farm for centuries on condition that wine is poured for ${founder} in the ${room} once in a hundred years. The term ends this month, and they will give a good horse to whoever goes.
  - text: A retired robber has slept badly ever since chipping a souvenir from the ${room}. Put the chip back, and a fine set of lockpicks is yours.
    tone: wry
    thing:
      name: Chipped carving
      text: A small stone face on the wall lacks its nose. The chip holds by itself when pressed home; the face sneezes, and the robber sleeps that night.
      by: the retired robber
  - {text: "A historian has staked a career on how the tomb of ${founder} came to be abandoned. A sworn account of the state of the ${room} will earn 50 gp and a footnote.", tone: wry}
  - text: An old soldier’s forebear carried the standard of ${founder}, and was refused a place in the tomb. The family will give a mail coat to have his ashes set in the ${room}.
    thing:
      name: Empty niche
      text: It is cut with a standard, and a name that was never finished. The urn fits exactly.
      by: the old soldier
  - text: Two towns are close to war over a border that ${founder} fixed. Their envoys offer 60 gp for a copy of the decree in the ${room}.
    thing:
      name: Border decree
      text: Twelve lines on a slab, copied in a turn. It gives the meadow to both towns, in alternate years.
      by: the envoys
  - text: Since a ploughboy brought home a clay doll from the mound, his family have woken each day with more earth in their beds. They offer 70 gp to have it put back in the ${room}.
    tone: grim
    thing:
      name: Gap in the row
      text: Clay servants stand in line, with one place empty. The doll fits. By now it has the ploughboy’s face, which fades overnight.
      by: the ploughboy’s family

tomb-caves:
  - name: Diggers’ Graves
    furniture: [{kind: rubble, at: scattered}]
    text: Low cairns lie all about, each with a worn-out mattock for a headstone. The tomb’s builders buried their own here.
    looks:
      - at: Cairns
        text: One is scratched, “We have the same rock over us as ${founder}.”
  - name: Sarcophagus Quarry
    tone: wry
    size: [medium, large]
    furniture: [{kind: tomb, at: head}, {kind: rubble, at: scattered}]
    text: A stone coffin lies half cut from the ${head} side, still joined along its base. Offcuts are heaped around.
    looks:
      - at: Coffin
        text: A crack runs across it. Beside the crack, a mason has carved one short word.
    also:
      - looks:
          - at: Coffin
            text: A crack runs across it, and the work stopped there. Six iron wedges are still in the cut.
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
    also:
      - tone: grim
        text: A rope crosses a pool, with a little ferry on it. The ferry is on its way back, and low in the water.
        looks:
          - at: Ferry
            text: It grounds at the party’s feet and rises, as if something had stepped off.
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
    tone: wry
    size: [small, medium]
    furniture: [{kind: bones, at: scattered}]
    text: Skeletons of hunting dogs lie curled in hollows of the rock, each with a clay bowl by its nose.
    looks:
      - at: Bowl
        text: Each has a name on it. The smallest says, “Never caught anything. Best of all.”
    also:
      - looks:
          - at: Bowl
            text: Each has a name on it, and the number of seasons hunted.
  - name: Shard Cave
    furniture: [{kind: rubble, at: centre}]
    text: A mound of broken cups fills the middle. Every vessel used at a funeral was carried here and smashed.
    looks:
      - at: Mound
        text: One cup has survived the throw. Anything drunk from it tastes of salt.
  - name: Hanging Coffins
    text: Log coffins rest on pegs driven high into the rock, the oldest nearest the roof.
    looks:
      - at: Pegs
        text: They can be climbed. Knocking one out drops a coffin, for 1d6 damage.
  - name: Drying Cave
    rules-out: wet
    text: A parching draught blows over wicker chairs, where the dead were sat until they were light enough to carry.
    looks:
      - at: Chairs
        text: Anything wet left on one is dry in a turn.
  - name: First Grave
    place: deep
    furniture: [{kind: boulder, at: centre}]
    text: A capstone rests on three boulders, red with ochre. The tomb builders have put a little rail round it.
    looks:
      - at: Capstone
        text: A crouched skeleton lies under it with a flint. A plaque claims it as the ancestor of ${founder}.
  - name: Soul Chimney
    text: A natural flue rises from the roof. Paper birds hang under it on threads, all straining upwards.
    looks:
      - at: Flue
        text: It narrows to a fist’s width, but draws off any smoke.

tomb-rooms:
  - name: Mourners’ Porch
    adds: dry-floor
    size: [small, medium]
    place: entrance
    furniture: [{kind: bench, at: walls}]
    text: Benches run along the walls beneath pegs of grey veils. Each seat has a dish of ashes set into its arm.
    looks:
      - at: Veils
        text: They hide the face but are easy to see through. Five are whole.
  - name: Hall of Titles
    tone: wry
    size: [medium, large]
    place: entrance
    furniture: [{kind: pillar, at: rows}]
    text: The titles of ${founder} wind up two rows of pillars, in letters that shrink as the mason ran short of room.
    looks:
      - at: Titles
        text: The last and smallest is “Keeper of Bees”, and a bee is carved beside it.
    also:
      - text: The titles of ${founder} wind up two rows of pillars, in letters filled with red.
        looks:
          - at: Titles
            text: They name eleven conquered towns. Only two are on any map today.
  - name: Bier Hall
    size: [medium, large]
    place: entrance
    furniture: [{kind: dais, at: centre}, {kind: pillar, at: rows}]
    text: A low platform between two rows of pillars marks where bearers set down their load. Carrying poles lie across it.
    looks:
      - at: Poles
        text: There are four, ${10 ft} long, padded at the shoulder and still sound.
  - name: Keeper’s Lodge
    tone: wry
    size: [small]
    place: entrance
    furniture: [{kind: desk, at: head}]
    text: A desk on the ${head} wall holds a register of slate leaves, ruled in two columns headed IN and OUT.
    looks:
      - at: Register
        text: The dead are listed under IN, naturally. Two of them also appear under OUT.
    also:
      - looks:
          - at: Register
            text: It lists each burial and each visitor, with the hour. The last visitor has no hour of leaving.
  - name: Warning Room
    tone: wry
    size: [small, medium]
    place: entrance
    furniture: [{kind: statue, at: head}]
    text: A stone herald on the ${head} wall holds out a tablet of curses, repeated in five scripts.
    looks:
      - at: Tablet
        text: It threatens thieves with boils and lawsuits, and makes an excellent primer for all five scripts.
    also:
      - looks:
          - at: Tablet
            text: It promises thieves thirst and a nameless grave. The same words in five scripts make a key to them all.
  - name: Libation Court
    tone: wry
    size: [medium, large]
    place: entrance
    furniture: [{kind: altar, at: centre}, {kind: statue, at: walls}]
    text: Stone cupbearers stand along the walls, facing an offering slab in the middle. A stained groove spirals to a hole in its top.
    looks:
      - at: Slab
        text: Wine poured here gurgles away for a full minute. Water comes straight back up.
    also:
      - looks:
          - at: Slab
            text: Wine poured here runs down a clay pipe to the dead, and can be heard falling for a full minute.
  - name: Royal Sepulchre
    tone: wry
    size: [large]
    place: deep
    furniture: [{kind: tomb, at: centre}, {kind: pillar, at: rows}]
    text: The sarcophagus of ${founder} stands between two rows of pillars, under painted stars. Its lid is carved as a rumpled blanket.
    looks:
      - at: Sarcophagus
        text: Six can shift the lid. Inside is another lid, inscribed, “Not yet.”
      - at: Stars
        text: They show the sky on a midwinter night that is still some years away.
    also:
      - text: The sarcophagus of ${founder} stands between two rows of pillars, under painted stars.
        looks:
          - at: Sarcophagus
            text: "Six can shift the lid. Beneath is solid granite, poured round with lead: the body is not to be reached."
  - name: Dead Court
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: throne, at: head}, {kind: statue, at: rows}]
    text: Clay courtiers bow in two rows before an empty throne on the ${head} wall. Each holds a clay petition.
    looks:
      - at: Throne
        text: When anyone sits, a counterweight makes every courtier nod, with a grinding noise.
    also:
      - looks:
          - at: Throne
            text: Its footstool is carved with bound kings. A sitter can see every way into the room.
  - name: Consort’s Vault
    size: [small, medium]
    place: deep
    furniture: [{kind: tomb, at: head}]
    text: An effigy lies on a tomb by the ${head} wall, one stone hand stretched out over the edge, palm up.
    looks:
      - at: Effigy
        text: The hand is warm. It stays so for as long as anyone holds it.
    also:
      - tone: grim
        text: An effigy lies on a tomb by the ${head} wall. It has moved over to one side, leaving room.
        looks:
          - at: Effigy
            text: The bare half of the slab is warm, and exactly as long as whoever measures it.
  - name: Barge Hall
    size: [large]
    place: deep
    furniture: [{kind: skiff, at: centre}, {kind: pillar, at: rows}]
    text: A funeral barge rests on rollers between two rows of pillars carved as reeds. An eye is painted on its bow.
    looks:
      - at: Barge
        text: It was never caulked, but holds eight good oars and ${60 ft} of mooring rope.
  - name: Heart Room
    adds: dry-floor
    tone: wry
    size: [small]
    place: deep
    furniture: [{kind: shelf, at: walls}]
    text: Clay jars with portrait lids stand on shelves along the walls, each sealed with pitch and labelled with a weight.
    looks:
      - at: Jars
        text: The chancellor’s is empty, and its label says, “None found.”
    also:
      - looks:
          - at: Jars
            text: Each holds a dry heart in salt. The lightest are on the highest shelf.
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
    tone: wry
    size: [small]
    place: hidden
    furniture: [{kind: tomb, at: centre}]
    text: A small, perfectly made tomb stands in the middle, carved with a square and compasses. It appears on no plan.
    looks:
      - at: Tomb
        text: The epitaph reads, “Best spot in the place, and they paid for it.”
    also:
      - looks:
          - at: Tomb
            text: The epitaph gives the years spent on the work, thirty-one, and the day it was finished, which is also the day of death.
  - name: Rival’s Oubliette
    tone: wry
    size: [small, medium]
    place: hidden
    furniture: [{kind: tomb, at: centre}]
    text: A coffin lies face down in the middle, bound with iron straps. Its occupant’s crimes are written round the walls.
    looks:
      - at: Crimes
        text: They begin with treason and end with being the elder child.
    also:
      - looks:
          - at: Crimes
            text: They are treason, poisoning and a claim to the throne. The name has been left out.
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
    adds: dry-floor
    size: [small, medium]
    furniture: [{kind: wheel, at: head}, {kind: table, at: centre}]
    text: A reel of linen on the ${head} wall feeds a table in the middle, where a wooden dummy lies half bandaged.
    looks:
      - at: Reel
        text: It holds ${200 ft} of resinous strip, which burns well and bears no weight.
  - name: Mask Workshop
    tone: wry
    size: [small, medium]
    furniture: [{kind: shelf, at: walls}]
    text: Plaster faces look down from shelves along the walls, each taken from the dead and tagged with a name.
    looks:
      - at: Faces
        text: "The tags carry notes for the sculptor: “More chin”, “Less surprised”."
    also:
      - looks:
          - at: Faces
            text: The tags give name and age. One face is a fair likeness of ${founder}, and can be worn.
  - name: Ossuary
    tone: wry
    furniture: [{kind: bones, at: walls}]
    text: Bones are stacked along the walls by kind, thighs below and skulls on top, as neatly as firewood.
    looks:
      - at: Skulls
        text: Each brow is painted with the sign of a trade. Cooks are stacked well away from tasters.
    also:
      - looks:
          - at: Skulls
            text: Each brow is painted with the sign of a trade, and families are wired together.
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
    adds: dry-floor
    size: [large]
    furniture: [{kind: statue, at: rows}]
    text: Life-sized clay soldiers stand in two ranks, no two faces alike. Their painted uniforms are peeling.
    looks:
      - at: Soldiers
        text: They are hollow and open at the back. A slim person could stand inside one.
    also:
      - tone: grim
        text: Clay soldiers stand in two ranks, no two faces alike. Each has two small holes under the nose.
        looks:
          - at: Soldiers
            text: A chipped one shows cloth beneath the clay. The holes were to let them last until the firing.
  - name: Chariot Vault
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: cart, at: centre}, {kind: bones, at: scattered}]
    text: A wicker chariot stands in the middle with its pole on the ground. The skeletons of its team lie around it.
    looks:
      - at: Chariot
        text: The wheels have been taken off and put on again backwards, so that it cannot return.
  - name: Servants’ Niches
    tone: wry
    size: [medium, large]
    furniture: [{kind: tomb, at: walls}]
    text: Plain coffins stand upright along the walls, each with a small bell above it and a duty written on the lid.
    looks:
      - at: Bell
        text: Ring any one, and something in the coffin below gives a weary sigh.
    also:
      - looks:
          - at: Bell
            text: The cords run down through the lids. All the bells unhook, and ring sweetly.
  - name: Model Farm
    tone: wry
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: A whole estate is modelled on a table in the middle, with thumb-high reapers to feed the dead for ever.
    looks:
      - at: Estate
        text: A crank sets the scythes swinging. One reaper is asleep behind a rick.
    also:
      - looks:
          - at: Estate
            text: A crank sets the scythes swinging and the mill turning, with a clatter heard next door.
  - name: Coffin Shop
    size: [medium]
    furniture: [{kind: table, at: centre}, {kind: rack, at: walls}]
    text: An unfinished coffin rests on trestles in the middle. Elm boards stand in racks along the walls, chalked with names.
    looks:
      - at: Coffin
        text: It holds a saw, a mallet and thirty nails, and is tight enough to float.
  - name: Lineage Hall
    tone: wry
    size: [medium, large]
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: head}]
    text: A carved family tree spreads from a statue on the ${head} wall and branches over two rows of pillars.
    looks:
      - at: Family tree
        text: Several ancestors are on plugs of newer stone. Behind one is a pig farmer.
    also:
      - looks:
          - at: Family tree
            text: It runs through nineteen generations. The last branch ends in a blank shield.
  - name: Weepers’ Gallery
    size: [medium, large]
    furniture: [{kind: statue, at: walls}, {kind: pool, at: centre}]
    text: Veiled statues lean out from the walls. Channels run from their eyes to a salt-crusted basin in the middle.
    looks:
      - at: Basin
        text: A pump handle on the rim makes all the statues weep at once.
  - name: Crematory
    tone: wry
    size: [medium, large]
    furniture: [{kind: hearth, at: centre}]
    text: An iron grate as long as a bed stands over a fire pit in the middle. Rakes and a fine sieve lean on it.
    looks:
      - at: Sieve
        text: It has caught buttons, buckles and an arrowhead that the physicians never mentioned.
    also:
      - looks:
          - at: Sieve
            text: It has caught buttons, buckles and one barbed arrowhead.
  - name: Waiting Mortuary
    size: [small, medium]
    furniture: [{kind: bed, at: walls}]
    text: Slatted couches line the walls. Cords with finger rings hang over them, all running to one loud bell.
    looks:
      - at: Bell
        text: "A score is kept beneath it: “Laid out, 2,140. Rang, 3.”"
    also:
      - tone: grim
        text: Finger cords run from slatted couches to a single bell. Its clapper has been tied up with a stocking.
        looks:
          - at: Bell
            text: A note says, “So that the night keeper can sleep.” Every cord is frayed.
  - name: Letter Room
    tone: wry
    size: [small]
    furniture: [{kind: well, at: centre}]
    text: A narrow shaft in the middle has a slotted lid, for posting letters to the dead. A stylus hangs from it.
    looks:
      - at: Lid
        text: "One letter is stuck in the slot: “Mother, where did you put the deeds?”"
    also:
      - looks:
          - at: Lid
            text: "One letter is stuck in the slot: “The baby has your hands. We named her for you.”"
  - name: Stone Orchard
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: fountain, at: centre}]
    text: Two rows of pillars are carved as pear trees, around a fountain whose spray is twisted wire. The roof is painted blue.
    looks:
      - at: Pear trees
        text: The clay pears unhook. Each rattles with real pips, which would still grow.
  - name: Epitaph Works
    tone: wry
    size: [small, medium]
    furniture: [{kind: table, at: head}, {kind: rubble, at: corner}]
    text: A blank tablet lies on a mason’s bench by the ${head} wall. Spoiled ones are heaped to one side.
    looks:
      - at: Bench
        text: A pattern list offers six virtues for the price of five. A square and chisel lie on it.
    also:
      - looks:
          - at: Bench
            text: A square, a mallet and two sharp chisels lie on it.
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

tomb-site:
  - the Black Barrow
  - the Kings’ Mound
  - Mourners’ Gate
  - the Long Howe
  - Cypress Vault
  - the Valley of Urns

tomb-anywhere:
  - name: Jar Burials
    adds: dry-floor
    furniture: [{kind: jars, at: scattered}]
    text: Clay jars as high as a hip stand mouth down, each with a small hole bored near the top.
    looks:
      - at: Jars
        text: Each covers a seated skeleton, with the hole before its eyes. Two are unused, and would hide someone.
    also:
      - tone: grim
        text: Burial jars stand mouth down, each with one eyehole. Curved scrapes on the floor show that all have been turned to face the way in.
        looks:
          - at: Jars
            text: The skeletons inside have their palms flat against the clay.
  - name: Tear Store
    furniture: [{kind: shelf, at: head}]
    text: Thumb-sized bottles fill a rack on the ${head} side, each labelled with a mourner and a funeral.
    looks:
      - at: Bottles
        text: They hold a trace of salt. A dozen have tight stoppers.
    also:
      - tone: wry
        looks:
          - at: Bottles
            text: Those for the tax collector’s funeral smell distinctly of onion.
  - name: Clay Servants
    text: Hundreds of hand-high clay workers stand in gangs of ten, with hoes and baskets.
    looks:
      - at: Workers
        text: "Each is inscribed, “When my master is called to labour, I shall say: here I am.”"
    also:
      - tone: grim
        text: Hundreds of hand-high clay workers stand with their hoes raised, in a ring round a man-shaped patch of clean floor.
        looks:
          - at: Workers
            text: Their little baskets are full of buttons, teeth and cut-up boot leather.
      - tone: wry
        looks:
          - at: Workers
            text: There is one overseer to every ten, and one to every ten overseers, who is lying down.
  - name: Wreath Room
    text: Funeral wreaths are stacked like cartwheels, brown and brittle, their ribbons still bright.
    looks:
      - at: Wreaths
        text: They crackle underfoot, and burn in one round with a great light.
    also:
      - tone: grim
        text: Withered wreaths are stacked high. The one on top is fresh, and beaded with dew.
        looks:
          - at: Wreath
            text: Its ribbon bears today’s date, and the words “From all of us below”.
  - name: Spirit Door
    adds: dry-floor
    furniture: [{kind: statue, at: head}]
    text: A slab on the ${head} side is carved as a doorway, a hand wide. A dish is set before its sill.
    looks:
      - at: Slab
        text: It is solid, and meant for the soul. Food left in the dish loses all its taste.
    also:
      - tone: grim
        text: A narrow doorway is carved on a solid slab on the ${head} side. Its sill is worn hollow.
        looks:
          - at: Sill
            text: The dust on it is swept outwards, in the arc that a door would make.
  - name: Bone Wash
    furniture: [{kind: cauldron, at: corner}]
    text: Soft brushes and squares of red cloth lie by a wine-stained tub. A chart shows how to fold a skeleton small.
    looks:
      - at: Chart
        text: By it, anyone can tell in a turn whether a set of bones is whole.
    also:
      - tone: grim
        text: A chart over a washing tub numbers the bones of the body. A washed set is laid out below, with eleven left over.
        looks:
          - at: Bones
            text: All are from one person, and the spare ones fit together.
  - name: Ancestor Tablets
    furniture: [{kind: altar, at: head}]
    text: Name tablets rise in tiers on the ${head} side, the upper ones black with incense.
    looks:
      - at: Tablets
        text: Each has a red dot, added at death. One, three centuries old, has none.
  - name: Horse Burial
    adds: dry-floor
    furniture: [{kind: bones, at: scattered}]
    text: Horse skeletons are laid out at full gallop, with plumes between their ears.
    looks:
      - at: Skeletons
        text: Four iron bits and a bagful of shoes can be had.
    also:
      - tone: grim
        text: Horse skeletons lie in harness. The ground under their hoofs is dug into deep, curved trenches.
        looks:
          - at: Trenches
            text: They were put in hobbled and alive. An ear to the floor still hears galloping.
  - name: Mourners’ School
    furniture: [{kind: bench, at: corner}]
    text: A chart of wails hangs over a bench, with robes made to be torn and laced up again.
    looks:
      - at: Chart
        text: It sets out the lament for each rank. Anyone who learns it can pass as a hired mourner.
    also:
      - tone: wry
        looks:
          - at: Chart
            text: It runs from Brave Sniff, one penny, to Having to Be Held Back, a shilling and lunch.
  - name: Grave Granary
    adds: dry-floor
    furniture: [{kind: jars, at: corner}]
    text: Sealed jars of barley are stacked for the dead, each marked with a year yet to come.
    looks:
      - at: Jars
        text: The grain is black but dry. Spilled, it shows footprints well.
    also:
      - tone: grim
        text: Jars of barley for the dead are marked one to a year. All are open and empty, up to this year’s.
        looks:
          - at: Jars
            text: This year’s is nearly finished, and it is the last.
  - name: Broken Arms
    furniture: [{kind: rubble, at: centre}]
    text: Swords bent double are piled with holed shields, killed so as to follow their owners.
    looks:
      - at: Pile
        text: Nothing is fit to fight with, but a bent blade makes a grappling hook.
  - name: Cat Niches
    text: Small bandaged shapes with painted whiskers are ranged in tiers, each with a bandaged mouse.
    looks:
      - at: Bundles
        text: They are steeped in resin, and each burns like a torch.
    also:
      - tone: wry
        looks:
          - at: Bundles
            text: However they are arranged, one is later found on the most comfortable thing in the room.
  - name: Infants’ Corner
    text: Roof tiles are set in pairs like little tents, with a feeding cup beside each.
    looks:
      - at: Tiles
        text: They have no names, only a thumbprint pressed in by a parent.
    also:
      - tone: grim
        text: Tiny graves are roofed with tiles. A cradle stands among them, rocking, and slows as the light comes near.
        looks:
          - at: Cradle
            text: If nobody rocks it, a thin crying starts under the tiles, one after another.
  - name: Paper Furnace
    furniture: [{kind: brazier, at: centre}]
    text: Paper houses, horses and boots wait beside a brazier, to be sent on to the dead.
    looks:
      - at: Paper goods
        text: Whoever burns one dreams that night of a stranger using it.
  - name: Sin-Eater’s Place
    furniture: [{kind: table, at: corner}]
    text: A wooden bowl and a salt dish sit on a board shaped to rest across a coffin.
    looks:
      - at: Bowl
        text: Whoever eats from it remembers one small theft that was someone else’s.
    also:
      - tone: grim
        text: A sin-eater’s board is laid with bread and salt. One bite has been taken, and spat across the room.
        looks:
          - at: Bread
            text: It was laid on the breast of ${founder}. No mould or mouse has touched it.
  - name: Shroud Loom
    furniture: [{kind: loom, at: head}]
    text: A loom on the ${head} side holds a grey cloth, woven without a single knot.
    looks:
      - at: Cloth
        text: There is ${15 ft} of it, strong enough to carry a body.
    also:
      - tone: grim
        text: A grey shroud is nearly finished on a loom on the ${head} side. The shuttle drops through once as the light enters.
        looks:
          - at: Shroud
            text: It is the height of the first to come in. Cutting it from the loom stops the work.
  - name: Sealing Station
    furniture: [{kind: table, at: corner}]
    text: Cords and pats of clay lie ready by a stamp showing a jackal over nine captives.
    looks:
      - at: Stamp
        text: A door sealed with it shows whether anyone has passed since.
    also:
      - tone: grim
        text: A seal stamp lies by a heap of broken clay seals. A chalked tally says, “Resealed”, some four hundred times.
        looks:
          - at: Seals
            text: Every one was snapped by a push from the inner side.
  - name: Roller Store
    furniture: [{kind: boulder, at: corner}]
    text: A plug of granite waits on oak rollers, with a painted arrow and the word LAST.
    looks:
      - at: Rollers
        text: Knocking out the chock sends the block ${10 ft} forward, for 2d6 damage.
  - name: Painters’ Scaffold
    text: A plank scaffold stands before a scene of the blessed fields, half in colour and half in red outline.
    looks:
      - at: Scaffold
        text: It bears two people, ${8 ft} up. A pot of red still marks stone.
    also:
      - tone: grim
        text: A painted funeral winds round the walls. The last mourners are wet, and carry packs and torches.
        looks:
          - at: Mourners
            text: They are as many as the party. On each later visit they are nearer the painted grave.
  - name: Lantern of the Dead
    furniture: [{kind: pillar, at: centre}]
    text: A hollow column has a lamp at its top, and a chain for hauling it up.
    looks:
      - at: Lamp
        text: Filled and raised, it lights the whole room for a night.
  - name: Family Picnic
    adds: dry-floor
    furniture: [{kind: tomb, at: centre}]
    text: Cushions surround a flat tomb, which has cup rings on its lid and a funnel at the head.
    looks:
      - at: Funnel
        text: The dead got the first cup. Whoever pours one sleeps here without dreams.
    also:
      - tone: wry
        looks:
          - at: Funnel
            text: It is labelled, “No more than two for Grandfather.”
  - name: Restless Row
    furniture: [{kind: tomb, at: scattered}]
    text: Iron hoops are bolted over a few graves, and poppy seed is scattered thickly round them.
    looks:
      - at: Seed
        text: It was left for the risen to count. A pouchful can be swept up.
    also:
      - tone: grim
        text: Iron hoops cage a few graves. The poppy seed once scattered round them has been arranged in rows of ten.
        looks:
          - at: Seed
            text: About a spoonful remains to be counted.
  - name: Hatchment Walk
    text: Black lozenges painted with arms hang on wires, each above a dented funeral helm.
    looks:
      - at: Helms
        text: They are made of pasteboard, but convince at ${10 ft}.
  - name: Silent Orchestra
    adds: dry-floor
    furniture: [{kind: statue, at: scattered}]
    text: Wooden musicians sit with stringless harps and flutes that have no holes.
    looks:
      - at: Musicians
        text: Whoever lies down among them with eyes shut hears a slow march.
  - name: Resin Kettle
    furniture: [{kind: cauldron, at: centre}]
    text: A ladle stands upright in a kettle of black resin. The air smells of myrrh and pine.
    looks:
      - at: Resin
        text: Warmed for a turn, it gives enough to seal a cask or coat six torches.
  - name: Strangers’ Plot
    furniture: [{kind: rubble, at: scattered}]
    text: Low graves point in every direction, each with an oar, a boot or a hat for a marker.
    looks:
      - at: Graves
        text: Each is aimed at its owner’s home, and gives the number of days’ journey.
  - name: Effigy Store
    adds: dry-floor
    furniture: [{kind: dummy, at: corner}]
    text: A jointed wooden body in a nightshirt sits waiting, with a row of wax heads beside it.
    looks:
      - at: Body
        text: It stood in for the dead at long funerals. It weighs ${30 lb} and holds any pose.
    also:
      - tone: grim
        text: Wax heads of the dead stand in a row beside a jointed wooden body. All have their eyes shut, but the one that it wears.
        looks:
          - at: Head
            text: Its lashes are real, and wet.
  - name: Name Reader’s Stand
    furniture: [{kind: table, at: head}]
    text: A scroll as thick as a barrel is mounted on the ${head} side, with a marker a third of the way through.
    looks:
      - at: Scroll
        text: Every name was to be spoken yearly. Reading for a turn brings a faint murmur of thanks.
    also:
      - tone: grim
        text: A great scroll of names is mounted on the ${head} side. Above it is cut, READ THEM ALL OR THEY COME TO ASK WHY.
        looks:
          - at: Scroll
            text: The marker is a third of the way through. The reader’s stool is in splinters.
  - name: Robbers’ Warning
    furniture: [{kind: cage, at: corner}]
    text: A skeleton sits in an iron cage with a crowbar wired into its hands.
    looks:
      - at: Crowbar
        text: It is sound, and comes free with a few minutes’ untwisting.
  - name: Barley Bed
    furniture: [{kind: bed, at: centre}]
    text: A tray of earth in the shape of a sleeper is thick with white, dead shoots.
    looks:
      - at: Tray
        text: Watered, it sprouts green within the hour, even in the dark.
    also:
      - tone: grim
        text: White shoots fill a tray of earth shaped like a sleeper. Those over the chest sway, a little, in and out.
        looks:
          - at: Tray
            text: It holds only soil and roots. The roots have grown in the pattern of ribs.

tomb-motifs:
  - name: Soul birds
    answer: Painted swallows were to guide the soul of ${founder} out to the sun each dawn. Every one flies towards the nearest way up.
    details:
      - text: A blue swallow is painted just under the roof.
        at: Swallow
        look: Its beak points to the way up.
      - text: A clay bird hangs on a thread, turning slowly.
        at: Bird
        look: It always comes to rest facing the way out.
      - text: A line of fork-tailed birds is scratched across the wall.
        at: Birds
        look: They fly towards daylight.
      - text: A nest has been modelled in plaster, with one painted bird leaving it.
        at: Bird
        look: Its course is the shortest way upward.
      - text: A swallow with a small crowned head is inlaid in the floor.
        at: Swallow
        look: The face is that of ${founder}, and looks towards the way out.
  - name: Mourning knots
    answer: Mourners tied a black cord wherever the bier rested, and the dead still respect the sign. Once, undead hesitate for a round before attacking someone who wears one.
    details:
      - text: A black cord is tied in three loops round a peg.
        at: Cord
        look: It slips off whole, and fits a wrist.
      - text: Four dents mark where a bier stood, with a black knot laid between them.
        look: The knot can be worn, as a mourner’s pass.
      - text: A painted corpse bows to a woman with a cord on her wrist.
        look: A real cord is pinned to the picture.
      - text: A plait of grey hair and black thread hangs from a crack.
        at: Plait
        look: It is a mourner’s knot, and as good as the rest.
      - text: LET THE GRIEVING PASS is cut above a tassel of black cords.
        look: One is strong enough to tie on.
  - name: Linen thread
    tone: grim
    answer: One of the dead is walking, and unravelling as it goes. It is always a room away. Winding in the thread for a turn brings the end, and a whispered true answer to one question about the tomb; the winder never again feels warm.
    details:
      - text: A strip of brown linen lies across the floor, sliding very slowly.
        at: Linen
        look: It can be caught and wound in.
      - text: A bandage is snagged at shoulder height, and drawn taut.
        look: Freed, it goes slack. Whatever wears it has stopped to wait.
      - text: Grave linen loops three times round the room, close to the wall.
        at: Linen
        look: It was feeling for the way out.
      - text: A curl of wrapping keeps the shape of an ear.
        look: A thread leads from it into the dark, and twitches at any speech.
      - text: A linen thread runs out by the way that the party came in.
        at: Thread
        look: It lies on top of their footprints.
  - name: The dowager
    tone: wry
    answer: An aunt of ${founder} inspected the works, and left notes on where she would not be buried. Her ghost is still undecided. Anyone who agrees aloud with a note is told, once, whether the next room is occupied.
    details:
      - text: A violet card on the wall says, “Draughty. No.”
        look: Agree, and a sharp voice says what it thinks of the neighbours.
      - text: A coffin’s outline is chalked on the floor, and crossed out in violet.
        look: The note reads, “Not next to him.”
      - text: A gloved finger has been drawn along a ledge, and a card left.
        at: Card
        look: It says only, “Well.” She likes to be agreed with.
      - text: Six samples of marble hang on a violet ribbon.
        look: Each is marked “Vulgar”. Saying so earns a sniff of approval.
      - text: A note in violet ink asks, “For eternity? With this ceiling?”
        look: A smell of lavender waits for an opinion.
