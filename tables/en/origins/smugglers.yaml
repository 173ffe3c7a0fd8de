smugglers-founder:
  - Captain Jory Trevanion
  - Mother Sal Pinchbeck
  - Gentleman Ned Larkspur
  - Widow Tamsin Crake
  - Parson Eli Mudge
  - Skipper Annis Rudd
  - Squire Barnaby Finch
  - Aunt Keziah Dunnock
  - Bosun Hob Tarrow
  - Lady Merrin Slype
  - Uncle Silas Wick
  - Quartermaster Bess Garrity

smugglers-title:
  - The Hideaway of ${founder}
  - A Rope for ${founder}
  - No Questions for ${founder}
  - The ${smugglers-epithet} ${smugglers-house}
  - Rogues of the ${smugglers-epithet} ${smugglers-house}
  - Last Run to the ${smugglers-house}
  - tone: wry
    text: The ${smugglers-house} of False Bottoms
  - tone: wry
    text: Nothing to Declare
  - tone: wry
    text: Honour Among Thieves
  - By the Dark Lantern
  - The King’s Share
  - Brandy and Bones
  - tone: grim
    text: What the Tide Brought Back

smugglers-epithet:
  - Moonless
  - Crooked
  - Muffled
  - Hanged Man’s
  - Tarred
  - Whistling

smugglers-house:
  - Rookery
  - Haven
  - Warren
  - Roost
  - Cellars

smugglers-founding:
  - tone: wry
    text: When the crown put a tax on salt, ${founder} dug a hole to keep a few sacks in. The crown went on to tax
      brandy, lace and tea, and the hole kept pace.
  - tone: wry
    text: ${founder} was hanged, inexpertly, and afterwards found that a person legally dead could not be charged with
      anything. The haven dug on the strength of this sheltered every thief in three counties.
  - tone: wry
    text: ${founder} took a royal contract to mine tin where there was none. For forty years the diggings grew, the
      carts came and went by night, and nobody asked to see any tin.
  - tone: wry
    text: Five gangs were ruining one another until ${founder} talked them into sharing a warehouse. It grew into a
      buried town, with its own laws and a strict rule against stealing indoors.
  - When the salt tax doubled, the villages could no longer cure their winter’s meat. ${founder} ran the first forty
    sacks by night, and dug a store for them that every household helped to hide.
  - A long war closed the border, and ${founder} found a way under it. Cloth went one way and physic the other, and the
    halfway store grew into a town without a name.
  - Paid off without wages, the crew of ${founder} kept the ship’s cargo and carried it to a worked-out quarry. They ran
    the place by watches and articles, as if it were still at sea.
  - tone: grim
    text: ${founder} took fugitives over the border for all that they owned, and dug a place for them to wait. None ever
      wrote home, which was taken as proof of their discretion.

smugglers-fall:
  - tone: wry
    story: The gang’s trusted bookkeeper was an excise officer, and had been for nineteen years. On the night of the
      annual share-out, with everyone present and drunk, the bookkeeper blew a whistle. Two hundred dragoons took the
      haven before dawn.
    traces:
      - name: Confiscated ${room}
        text: The crown’s broad arrow is painted on everything here, including the roof and a dead rat.
      - name: Staved ${room}
        text: Hoops and broken staves litter the floor. A brown stain runs round the walls at ankle height, and still
          smells faintly of brandy.
      - name: Pockmarked ${room}
        text: Crossbow bolts with regimental fletching stud one wall. The only answering shot was a thrown tankard,
          which lies dented below.
      - name: Garlanded ${room}
        text: Bunting made of stolen lace hangs in rags around the words HAPPY SHARE-OUT. Paper hats lie trampled by
          riding boots.
      - name: Numbered ${room}
        text: A number is painted small on the wall in a bookkeeper’s beautiful hand. A dropped dragoon’s map has the
          same number in the same hand.
      - name: Chain-Hung ${room}
        text: Spare manacles lie in a row, each with a name on a label. The labels give nicknames too, and the right
          wrist sizes.
      - name: Placarded ${room}
        text: A notice of rewards lists the whole gang. Every line is ticked except “The Bookkeeper”, which is marked
          “Ours”.
      - name: Sabotaged ${room}
        text: Cutlasses hang ready on the wall. Every one has been glued into its scabbard with office paste.
      - name: Scratched ${room}
        text: Scratched beside a prisoner’s iron staple are the words “Nineteen years, Inky. You stood godparent to my
          boy.”
  - story: The old chief died without saying where the common fund was buried. Each of the gang was sure that another
      had been told, and they took to digging by day and knifing by night. The last of them left with nothing, for it
      had all gone to the gang’s widows.
    traces:
      - name: Undermined ${room}
        built: true
        tone: wry
        text: The floor has been dug up in a dozen places and the spoil left in heaps. Some of the holes have been dug
          twice.
        furniture: [{kind: rubble, at: scattered}]
      - name: Stripped ${room}
        built: true
        text: The plaster has been torn off to the last inch, and a cross chalked on every stone that was tapped.
      - name: Bloodied ${room}
        built: true
        tone: wry
        text: Skeletons lie about, each with a spade in its hands and a knife in its back.
        furniture: [{kind: bones, at: scattered}]
      - name: Scribbled ${room}
        tone: wry
        text: The chief’s last words, “It’s all been taken care of”, are written on the wall and picked apart for
          anagrams.
      - name: Partitioned ${room}
        text: Chalk lines divide the floor into claims, each marked with a nickname and a threat.
      - name: Scratched ${room}
        text: A list headed WHO WAS AT THE BEDSIDE is scratched on the wall. Eight of its nine names are crossed out,
          with dates.
      - name: Guarded ${room}
        text: A bedroll is wedged upright against the wall, behind a half circle of broken glass and strings of spoons.
      - name: Papered ${room}
        text: Receipts lie trodden underfoot, tossed aside by searchers.
        looks:
          - at: Receipts
            text: They record forty years of payments to gang widows and lamed porters. The last shows a balance of
              nothing.
      - name: Ransacked ${room}
        built: true
        tone: wry
        text: A huge strongbox lid lies wrenched from its hinges. “Look after each other” is painted inside it, and has
          been stabbed.
      - name: Probed ${room}
        text: Iron rods stand in the floor at every pace, each with a rag tied on to show that it struck nothing.
      - name: Slashed ${room}
        text: Mattresses and bales have been slit from end to end, and their stuffing combed out flat.
      - name: Staved ${room}
        text: Kegs have been taken apart stave by stave, and the staves split.
  - tone: grim
    story: The gang showed a false light to wreck a merchant ship, and carried home its cargo without a thought for the
      crew. On the next moonless night the crew came for it, walking up from the sea in a line. They took back every
      bale, and signed on the smugglers to carry it.
    traces:
      - name: Salted ${room}
        text: A crust of sea salt covers the walls to the height of a man’s head, far above any tide.
      - name: Barnacled ${room}
        text: Bare footprints cross the floor in single file, each one outlined in barnacles. More go out than came in.
      - name: Wrack-Strewn ${room}
        text: Dry seaweed hangs from every edge and hook, at about the height of a shoulder brushing past.
      - name: Brackish ${room}
        text: Knee-deep seawater stands here, and rises and falls by an inch with the distant tide.
        flooded: true
      - name: Chalk-Marked ${room}
        text: A ship’s manifest is scratched on the wall with a shell. Each item is marked “Recovered”, and the last
          line adds “Hands, 43, new”.
      - name: Darkened ${room}
        text: A wrecker’s lantern has been crushed flat and pinned to the wall with a marlinspike. Sand trickles from
          it.
      - name: Scuffed ${room}
        text: Heel marks score the floor in pairs. A boot lies at the end of one, with a dead crab inside.
      - name: Chalked ${room}
        text: "Empty wrappers stencilled GOOD INTENT lie neatly folded beneath a chalked plea: “Take it all. We heard
          you calling and we are sorry.”"
      - name: Warded ${room}
        text: Horseshoes, holy signs and a line of nailed planks have been put up in haste. The planks are burst inwards
          and riddled with shipworm.
  - story: The crown never found the way in, so it burnt the boats, hanged the carriers and posted a regiment on the
      heath for a winter. The gang ate its stock, then its ponies. At the thaw, thirty of them came out under a flag
      made of smuggled lace.
    traces:
      - name: Rationed ${room}
        text: "A daily share is chalked up for sixty names: raisins, sugar and a spoon of brandy. The list shortens by
          the week."
      - name: Silk-Strewn ${room}
        text: Bolts of fine silk have been unrolled and slept in, and are grey with it.
      - name: Smoke-Stained ${room}
        text: A tiny fire has been fed with playing cards and tea, under a hood to catch the smoke.
      - name: Muffled ${room}
        text: Fleeces cover the ground. “They are right above us” is written where it would be seen on waking.
      - name: Harness-Strewn ${room}
        text: Pony harness lies in a heap, cut into short lengths and boiled.
      - name: Placarded ${room}
        text: A pardon for all but the leaders has been smoothed out and pinned up. Pebbles lie under it in two piles.
      - name: Tunnelled ${room}
        text: A crawlway has been started with cutlasses. It ends after two yards at a face of flint.
      - name: Disarmed ${room}
        text: Cudgels and knives are laid out in a row, each on a scrap of paper saying who should have it.

smugglers-approach:
  - text: A burnt-out inn stands alone on the heath, with stabling for sixty ponies and beds for two. Sunken tracks converge
      on it from every side.
    adds: moor
  - text: A gibbet leans on the skyline, with a pulley and a lantern hook that no hangman ever needed. Gorse covers the slope
      below.
    adds: moor
  - tone: wry
    text: The churchyard has three hundred graves, for a hamlet of five cottages. Several of the headstones have
      chimneys.
    adds: lowland
  - tone: wry
    text: Notices warn of plague, adders, quicksand and a bull, all in the same handwriting. Beyond them a well-made
      path winds into a wooded combe.
    adds: lowland
  - text: A hollow lane runs up from the marsh, so deep that a laden pony would not show above the hedges. It ends at a lime
      kiln that has never been fired.
    adds: hillside
  - tone: grim
    text: Every cottage on the road has its windows bricked up on the side that faces the hill. In the last, the chairs
      are still turned to the wall.
    adds: hillside

smugglers-levels:
  - The Brandy Vaults
  - The Fences’ Quarter
  - The Tubmen’s Runs
  - The Lying-Low
  - The Captain’s Cellars
  - The Lace Galleries
  - The Cutpurses’ Rents
  - The Long Stow
  - tone: grim
    text: The Unclaimed Cargo

smugglers-hook:
  - text: A respectable alderman fears that the family name is scratched up somewhere in the old haven, most likely in the ${room}. He offers 60 gp to have the walls there scrubbed, and no questions.
    thing:
      name: Alderman’s family name
      text: Scratched at the head of a list of shares, high on the wall. Scrubbing takes three turns; a rubbing made first would give a hold on him for life.
      by: the alderman
  - tone: wry
    text: The excise has kept its file on ${founder} open for generations, and cannot close it until a warrant is read
      aloud in the ${room}. A weary clerk offers 50 gp and a pass through any toll.
  - An innkeeper’s grandmother asked for her ashes to be scattered in the ${room}, and would never say why. The family
    offers a pony and a keg with no duty paid on it.
  - tone: wry
    text: The town’s thieves admit nobody who has not chalked a mark in the ${room}, and their chief’s son is afraid to
      go. She will owe one favour to whoever puts it there for him.
  - tone: grim
    text: An old woman paid to have her brother carried over the border in a cask, and has just been sent the bill for
      storage. She offers 60 gp to whoever will look for cask 114 in the ${room}.
    thing:
      name: Cask 114
      text: At the bottom of a stack, which takes two turns to shift. Its air holes were on the side that it was laid
        on.
      by: the old woman
  - text: A ferryman’s family lost its mooring when the deed was pledged to the gang. He offers 50 gp and free passage
      for life to have it back from the ${room}.
    thing:
      name: Deed to the mooring
      text: One of forty pledges rolled in a tarred bottle, found in a turn. The rest would interest half the district.
      by: the ferryman

smugglers-caves:
  - name: Sinking Pool
    furniture: [{kind: pool, at: centre}]
    text: Ropes run into a deep pool from pegs around its edge. Each has a cork float, disguised with a gull’s feather.
    looks:
      - at: Ropes
        text: They raise a string of kegs, stove in long ago, and a sound grappling hook.
    also:
      - tone: grim
        text: Ropes run down into a deep pool from pegs round its edge. Most are tagged with a cargo, and three with a
          surname.
        looks:
          - at: Ropes
            text: Those three are heavy, and come up a little way by themselves.
  - name: Pony Lines
    size: [medium, large]
    furniture: [{kind: stalagmite, at: scattered}, {kind: rack, at: corner}]
    text: Halters hang from the stalagmites. To one side, a rack holds pack saddles and sets of little felt boots.
    looks:
      - at: Boots
        text: They were for hooves, but will go over a shoe and silence hobnails.
  - name: Ghost Works
    size: [small, medium]
    furniture: [{kind: rack, at: head}]
    tone: wry
    text: A rack on the ${head} side holds sheets, chains and a headless coachman’s coat with eyeholes in the chest. A
      rota is pinned to it.
    looks:
      - at: Coat
        text: It is daubed with something that still glows green, and would empty a village street.
    also:
      - text: Sheets and chains hang from a rack on the ${head} side, with a coachman’s coat that glows faintly green.
        looks:
          - at: Coat
            text: It was worn to keep villagers indoors on landing nights, and would still empty a street.
      - tone: grim
        text: Four sheets with eyeholes hang on a rack on the ${head} side. There are three pegs.
        looks:
          - at: Sheets
            text: The fourth has nothing under it, and is cold all through. It is gone when next looked for.
  - name: Moonshine Cave
    adds: dry-floor
    furniture: [{kind: cauldron, at: centre}, {kind: barrels, at: corner}]
    text: A dented still squats in the middle, its flue poked into a crack overhead. Kegs are stacked to one side.
    looks:
      - at: Kegs
        text: One holds two pints of spirit that burns like lamp oil.
  - name: Boat Hole
    size: [large]
    furniture: [{kind: skiff, at: centre}, {kind: crates, at: scattered}]
    text: A black rowing boat sits on a wheeled cradle among broken crates, a long way from any use. Its oars are
      wrapped in sheepskin.
    looks:
      - at: Boat
        text: It has a different name on each side, and a false bottom deep enough for one person.
  - name: Dummy Hoard
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: crates, at: scattered}]
    tone: wry
    text: Crates lie about under a thin scatter of brushwood, hidden very badly. Each has CONTRABAND stencilled on it.
    looks:
      - at: Crates
        text: They hold turnips, now dust. A note reminds the gang to let the excise find some every spring.
    also:
      - text: Crates lie under a thin scatter of brushwood, where a searcher could hardly miss them.
        looks:
          - at: Crates
            text: They hold spoiled tea, left for the excise to find. Lifting one pulls a wire that rings a bell further
              in.
  - name: Whistlers’ Gallery
    size: [medium, large]
    furniture: [{kind: boulder, at: centre}]
    tone: wry
    text: A lookout’s seat is chipped into a tall boulder. Birds are drawn on the rock around it, each above a row of
      dots and dashes.
    looks:
      - at: Birds
        text: They teach the gang’s calls. Curlew is “all clear”, owl is “hide”, and chicken is “I forget the signal”.
    also:
      - looks:
          - at: Birds
            text: "They teach the gang’s calls in a turn: curlew for “all clear”, owl for “hide”. Local poachers still
              use them."
  - name: Unmarked Plot
    furniture: [{kind: rubble, at: scattered}]
    tone: wry
    text: Long cairns lie here and there, without names. Each has a clay pipe and an upturned mug set on top.
    looks:
      - at: Cairns
        text: "One covers only a note: “Not dead, gone abroad. Keep up the mourning.”"
    also:
      - looks:
          - at: Cairns
            text: Each mug has a nickname scratched under it, and a village. The families were never told where.
      - tone: grim
        text: Long cairns lie in a row, each with a clay pipe on top. One is much newer, and its stones have been pushed
          off from below.
        looks:
          - at: Cairn
            text: The pipe is gone. There is a smell of tobacco near the way out.
  - name: Hoist Chimney
    furniture: [{kind: wheel, at: centre}]
    text: A windlass stands under a natural chimney, whose sides are polished by the passing of kegs.
    looks:
      - at: Chimney
        text: It is blocked ${30 ft} up. The sling will hold one person there, out of sight.
  - name: Salt Hollow
    furniture: [{kind: crates, at: scattered}]
    text: Grey untaxed salt has burst its boxes and grown over the rock in a crust. A wooden measure is stuck in it.
    looks:
      - at: Salt
        text: A turn’s chipping fills a sack, enough to cure a carcass or kill a giant slug.
  - name: Keg Slide
    furniture: [{kind: barrels, at: corner}]
    text: A slope of flowstone has been greased with tallow. Kegs lie at the bottom against a bank of old sails.
    looks:
      - at: Slope
        text: It is descended in a moment, and cannot be climbed without spikes.
  - name: Ambush Ledges
    furniture: [{kind: boulder, at: scattered}]
    text: Boulders have been levered into breastworks, all facing the way in. Each has a heap of throwing stones behind
      it.
    looks:
      - at: Boulders
        text: They give cover to six. The largest is held by one wedge, and rolls for 2d6 damage.

smugglers-rooms:
  - name: Watchword Lobby
    size: [small]
    place: entrance
    furniture: [{kind: bench, at: head}]
    tone: wry
    text: A sentry’s stool stands at the ${head} wall, under a slate of passwords. A cudgel hangs beside it, labelled
      “Second guess”.
    looks:
      - at: Slate
        text: The words change weekly. Under them is written “Stop writing these on the slate”.
    also:
      - text: A sentry’s stool stands at the ${head} wall, with a cudgel across it and a bell pull within reach.
        looks:
          - at: Bell pull
            text: One tug rings in the next room, and meant a friend. Two meant run.
  - name: Sham Chapel
    adds: dry-floor
    size: [medium, large]
    place: entrance
    furniture: [{kind: bench, at: rows}, {kind: altar, at: head}]
    tone: wry
    text: Pews face a plain altar at the ${head} wall. The hymn books are blocks of wood, and every kneeler has a bung
      in it.
    looks:
      - at: Altar
        text: Its top flips over to become a bar counter. The hymn numbers are the prices.
    also:
      - text: Pews face a plain altar at the ${head} wall. The aisle between them is rutted by barrow wheels.
        looks:
          - at: Altar
            text: It swings aside on a pivot, over a dry hole that takes twelve kegs or three people.
  - name: Unloading Floor
    size: [large]
    place: entrance
    furniture: [{kind: post, at: rows}, {kind: cart, at: centre}]
    text: A hay wagon stands between rows of timber props, which are padded with sacking. Its wheels are bound in rags.
    looks:
      - at: Wagon
        text: The hay is a thatched shell on hinges, with space under it for four people.
  - name: Knife Check
    size: [small, medium]
    place: entrance
    furniture: [{kind: rack, at: head}]
    tone: wry
    text: A numbered rack on the ${head} wall held visitors’ weapons. The sign above it reads “All of them”, and a
      smaller one “And that one”.
    looks:
      - at: Rack
        text: Left unclaimed are a sharpened spoon, a loaded glove and a hatpin as long as a forearm.
    also:
      - text: Visitors’ weapons were left in a numbered rack on the ${head} wall, and half a split tally hangs at each
          place.
        looks:
          - at: Rack
            text: A dagger and a loaded glove were never claimed.
  - name: Undertaker’s Front
    adds: dry-floor
    size: [small, medium]
    place: entrance
    furniture: [{kind: tomb, at: walls}]
    tone: wry
    text: Coffins lean along the walls beneath a tasteful price list. All have rope handles worn smooth with use, and
      smell of tobacco.
    looks:
      - at: Coffins
        text: A register in one shows that the same aunt was buried thirty-one times.
    also:
      - looks:
          - at: Coffins
            text: Each has a false floor. A signed burial pass in one would still get a cart through a town gate.
      - tone: grim
        text: Coffins lean on the walls, each drilled with air holes for a paying passenger. Some of the holes have been
          puttied up.
        looks:
          - at: Coffins
            text: Those are the ones chalked “Paid in advance”.
  - name: Tubmen’s Muster
    size: [medium, large]
    place: entrance
    furniture: [{kind: bench, at: walls}, {kind: barrels, at: centre}]
    text: Small kegs, roped in pairs, are piled in the middle. Benches line the walls under pots of soot for blacking
      faces.
    looks:
      - at: Kegs
        text: Empty and bunged, a pair will float a laden adult. The slings leave both hands free.
  - name: Thieves’ Market
    size: [large]
    furniture: [{kind: table, at: rows}, {kind: post, at: walls}]
    tone: wry
    text: "Stalls stand in rows between posts hung with signs: Spoons Unmonogrammed, Horses Recoloured, Alibis While You
      Wait."
    looks:
      - at: Stalls
        text: The alibi seller’s stock is still in its tray. Each card puts the bearer at a christening, miles away.
    also:
      - text: Shuttered stalls stand in rows between posts. Each has a curtain to deal through, so that neither side saw
          a face.
        looks:
          - at: Stalls
            text: "A price list for stolen goods is still a fair guide: a third of their worth."
  - name: Pickpockets’ School
    adds: dry-floor
    size: [small, medium]
    furniture: [{kind: dummy, at: centre}]
    tone: wry
    text: A tailor’s dummy stands in the middle, in a gentleman’s coat sewn all over with little bells. Child-sized
      footprints are painted around it.
    looks:
      - at: Dummy
        text: Its innermost pocket, very hard to reach in silence, holds a boiled sweet and a certificate.
    also:
      - looks:
          - at: Dummy
            text: Its innermost pocket holds a finger ring with a tiny blade, for purse strings. Fumbling rings the
              bells.
      - tone: grim
        text: A tailor’s dummy wears a coat sewn with little bells. Child-sized footprints are painted round it, and a
          cane hangs from its arm.
        looks:
          - at: Dummy
            text: If a bell rings, the arm comes down, at the height of a small hand.
  - name: Lock Library
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    tone: wry
    text: Locks of every make are screwed to racks along the walls, each with a record time and a nickname chalked
      beneath it.
    looks:
      - at: Locks
        text: The last is marked “Never”. It is a solid block with a keyhole, and has two good picks stuck in it.
    also:
      - looks:
          - at: Locks
            text: One is cut away to show its works. An hour’s practice gives a second try at the next lock that defeats
              a thief.
  - name: Crooked Cooperage
    size: [medium]
    furniture: [{kind: barrels, at: scattered}, {kind: table, at: head}]
    text: Half-built casks stand about, showing their insides. Curved templates hang over a workbench on the ${head}
      wall.
    looks:
      - at: Casks
        text: A finished one pours vinegar from its tap, though most of it is a compartment that would hold a halfling.
  - name: Letting-Down Room
    size: [small, medium]
    furniture: [{kind: cauldron, at: centre}, {kind: shelf, at: walls}]
    tone: wry
    text: A mixing vat stands among shelves of burnt sugar and fine labels. Here one keg of brandy was persuaded to
      become three.
    looks:
      - at: Shelves
        text: A box of numbered glass beads tests any drink. They sink or float according to how much it has been
          watered.
    also:
      - text: A mixing vat stands among shelves of burnt sugar and printed labels. The fumes of raw spirit still sting
          the eyes.
  - name: Disguise Wardrobe
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    tone: wry
    text: Racks hold a bishop’s gown, widows’ veils, a bearskin and several excise uniforms. A cracked mirror is framed
      in false moustaches.
    looks:
      - at: Racks
        text: Three outfits have escaped the moth. The widow’s has a harness beneath it for eight bottles.
    also:
      - text: Racks hold carters’ smocks, widows’ veils and several excise uniforms, each with a card giving the name
          and story to go with it.
      - tone: grim
        text: Excise uniforms hang on the racks, well brushed. Each has been neatly darned in the same place, between
          the shoulders.
        looks:
          - at: Uniforms
            text: Three are wearable. One has a letter in the pocket, promising to be home by the fair.
  - name: Penman’s Den
    adds: dry-floor
    size: [small]
    furniture: [{kind: desk, at: head}]
    tone: wry
    text: A desk at the ${head} wall is littered with seals carved from turnips, now shrivelled. Blank permits hang
      overhead on a string.
    looks:
      - at: Permits
        text: One is usable. It allows the bearer to convey “goods” to “the destination”, by order.
    also:
      - text: Inks of six ages stand on a desk at the ${head} wall. Customs permits hang above it, browning in the smoke
          of a lamp.
        looks:
          - at: Permits
            text: One is blank and sealed, and would pass a wagon through a toll.
  - name: Fence’s Parlour
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: throne, at: head}]
    text: A deep armchair at the ${head} wall looks down across a table at a seller’s stool with shortened legs. Scales
      hang between them.
    looks:
      - at: Scales
        text: A thread runs from one pan to the armchair, where a little finger could take off a third.
  - name: Blind Tavern
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: table, at: scattered}, {kind: barrels, at: head}]
    text: Tables are placed so that every seat has its back to something. Tapped casks line the ${head} wall, below an
      inn sign painted plain black.
    looks:
      - at: Tables
        text: Each has a knife sheath nailed underneath at every place. One still has its knife.
    also:
      - tone: grim
        text: Tables are placed with every seat against a wall, but for one out in the open. A full mug stands before
          it, drawn from the casks on the ${head} side.
        looks:
          - at: Seat
            text: The floor beneath it is newer than the rest, and slopes to a drain.
  - name: Hammock Loft
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: post, at: rows}]
    text: Hammocks are slung three deep between rows of posts. Each has a boot tied to it and a slipknot within reach.
    looks:
      - at: Hammocks
        text: A tug on the master cord drops them all at once. Four are sound enough for beds or nets.
    also:
      - tone: grim
        text: Hammocks are slung between rows of posts. Those in the top tier are sewn shut, and sway a little.
        looks:
          - at: Hammocks
            text: Each holds a sailor’s weight of wet sand, and his earring.
  - name: Lace Room
    adds: dry-floor
    size: [small]
    furniture: [{kind: statue, at: centre}]
    tone: wry
    text: A wooden figure stands with its arms out, marked to show how many yards of lace can be wound on before it
      looks suspicious.
    looks:
      - at: Figure
        text: It turns on a treadle, and would wrap a prisoner in rope in a few seconds.
    also:
      - text: A wooden figure stands with its arms out, half wound in yellowed lace. A carrier’s loose gown hangs ready
          to go over it.
        looks:
          - at: Gown
            text: It hides ${10 lb} of goods from anything short of a search.
  - name: Tea Factory
    size: [medium, large]
    furniture: [{kind: table, at: rows}, {kind: hearth, at: head}]
    tone: wry
    text: Drying tables stand in rows before a stove on the ${head} wall. They are spread with hedge leaves, at various
      stages of becoming tea.
    looks:
      - at: Leaves
        text: The recipe calls for ash leaves, green dye and sheep droppings. A cup of it is a prompt emetic.
    also:
      - text: Trays of sloe leaves cover the drying tables, before a stove on the ${head} wall. Foreign tea chests wait
          to be filled.
        looks:
          - at: Leaves
            text: They are dyed with verdigris. A cup of the brew is a prompt emetic.
  - name: Signal Room
    size: [small]
    furniture: [{kind: shelf, at: head}]
    text: Lanterns with long tin spouts stand on a shelf at the ${head} wall, beside a calendar of moonless nights.
    looks:
      - at: Lanterns
        text: One works. It throws a coin-sized spot of light ${60 ft}, and cannot be seen from the side.
    also:
      - tone: grim
        text: Lanterns stand on a shelf at the ${head} wall, under a chart of a reef. Ships’ names are written on the
          rocks, each with a sum.
        looks:
          - at: Chart
            text: A second column is headed “Swimmers”, and every figure in it has been crossed through.
  - name: Dog School
    size: [medium]
    furniture: [{kind: cage, at: walls}]
    tone: wry
    text: Wicker kennels line the walls, hung with dog-sized false fur coats. A chewed excise hat dangles from the
      ceiling on a spring.
    looks:
      - at: Coats
        text: Each has a lining that takes ${10 lb} of goods, and makes any dog look merely fat.
    also:
      - text: Wicker kennels are hung with little pack harnesses and spiked collars.
        looks:
          - at: Harnesses
            text: Each lets a dog carry ${10 lb}. A whistle tied to one is too high for people to hear.
  - name: Burglars’ Gymnasium
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: dais, at: centre}]
    text: Pillars dressed up with drainpipes and ivy flank a platform of squeaky boards. Hinged window frames hang
      overhead at awkward heights.
    looks:
      - at: Platform
        text: One route across it is silent. Finding it takes a turn, and teaches the learner to tread beside the nails.
  - name: Beggars’ Outfitters
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    tone: wry
    text: Racks offer crutches, eye patches and strap-on wooden legs for hire by the day. A chart shows how to make
      sores from soap.
    looks:
      - at: Crutches
        text: One is hollow and holds a pint. Another unfolds into a ladder ${8 ft} long.
    also:
      - text: Crutches and ragged coats hang on racks, each labelled with the street corner that its wearer was to
          watch.
  - name: Sawbones’ Shop
    size: [small]
    furniture: [{kind: table, at: centre}]
    tone: wry
    text: A scrubbed table has straps at the edges and a jar of extracted crossbow heads. A card lists prices with and
      without questions.
    looks:
      - at: Jar
        text: Behind it are forceps, gut and a bottle of acid for removing brands and tattoos.
    also:
      - text: A scrubbed table has straps at its edges, and a jar of crossbow heads taken out of porters.
      - tone: grim
        text: A strapped table stands beneath a row of wanted posters. Each face has been marked with dotted lines.
        looks:
          - at: Posters
            text: Second portraits are pinned behind them, drawn afterwards. They are all the same face.
  - name: Gaming Den
    size: [medium, large]
    furniture: [{kind: wheel, at: head}, {kind: table, at: scattered}]
    tone: wry
    text: Dice tables stand about before a painted wheel of fortune on the ${head} wall. A notice promises that all
      cheating is by the house.
    looks:
      - at: Wheel
        text: A loose tile beside it stops it on any chosen number.
      - at: Tables
        text: One drawer holds a pair of dice that always make seven.
    also:
      - text: Dice tables face a painted wheel of fortune on the ${head} wall. Debts are chalked beside it in kegs and
          nights of carrying.
  - name: Bribe Office
    size: [small]
    furniture: [{kind: shelf, at: head}]
    tone: wry
    text: Pigeonholes on the ${head} wall are labelled for the parson, the squire, the judge and the judge’s mother,
      with a note of what each prefers.
    looks:
      - at: Pigeonholes
        text: One is marked “Officer Dunn, honest”, and holds a birthday card signed by the whole gang.
    also:
      - text: Pigeonholes on the ${head} wall are labelled for the parson, the squire and the judge, each with a sum and
          a quarter day.
        looks:
          - at: Pigeonholes
            text: The judge’s holds signed receipts, which his heirs would do much to see burnt.
  - name: Rope Walk
    size: [large]
    furniture: [{kind: post, at: rows}, {kind: wheel, at: head}]
    text: Strands run between rows of posts from a twisting wheel at the ${head} wall. They are brown, and smell
      strongly of tobacco.
    looks:
      - at: Strands
        text: This is tobacco, laid up to pass as ship’s cable. It looks perfectly sound and parts under ${30 lb}.
  - name: Pigeon Post
    size: [small, medium]
    furniture: [{kind: cage, at: walls}, {kind: table, at: corner}]
    tone: wry
    text: Empty pigeon coops line the walls, each named for a port. A desk to one side holds tiny scrolls and leg rings.
    looks:
      - at: Scrolls
        text: All are about an aunt’s health. A key on the desk shows that “poorly” means forty kegs.
    also:
      - looks:
          - at: Scrolls
            text: A key on the desk turns their family news into dates and landing places. One beach is still unwatched.
  - name: Share-Out Hall
    size: [large]
    place: deep
    furniture: [{kind: pillar, at: rows}, {kind: table, at: centre}]
    tone: wry
    text: Ships’ masts serve as pillars around a great table, whose top is carved into hollows of different sizes, one
      for each rank.
    looks:
      - at: Table
        text: The hollow marked “Widows” is the largest. The one marked “Bookkeeper” has a small hole in it.
    also:
      - looks:
          - at: Table
            text: The hollow marked “Widows” is the largest. The chief’s lifts out, over a space for a drawn knife.
  - name: Rogues’ Court
    size: [medium, large]
    place: deep
    furniture: [{kind: throne, at: head}, {kind: cage, at: centre}, {kind: bench, at: walls}]
    tone: wry
    text: Jury benches face a dock made from a giant lobster pot. The judge’s chair at the ${head} wall has a mop head
      for a wig.
    looks:
      - at: Dock
        text: The offences are listed on it. The gravest are informing, whistling and paying duty.
    also:
      - text: Jury benches face a dock of tarred spars. A bag of black and white beans hangs from the judge’s chair at
          the ${head} wall.
        looks:
          - at: Dock
            text: It bolts from outside, and will hold anything weaker than an ogre.
      - tone: grim
        text: Benches face a cage on a chain, before a chair at the ${head} wall. The cage is crusted with barnacles to
          a hand’s breadth from the top.
        looks:
          - at: Cage
            text: Sentences are cut in the chair, in tides. The longest is three.
  - name: Captain’s Cabin
    size: [small, medium]
    place: deep
    furniture: [{kind: bed, at: head}, {kind: table, at: centre}]
    tone: wry
    text: The stern cabin of a ship has been rebuilt here, with painted waves in its windows. A cot swings at the
      ${head} wall, beyond a chart table.
    looks:
      - at: Table
        text: Its private log reveals that ${founder} was seasick, and went afloat only once.
    also:
      - looks:
          - at: Table
            text: The chart on it marks every hidden landing that ${founder} used, with the tide for each.
  - name: Gallows Chapel
    size: [medium, large]
    place: deep
    furniture: [{kind: altar, at: head}, {kind: bench, at: rows}]
    tone: wry
    text: Benches face an altar at the ${head} wall, built of gallows timber. Cut nooses hang above it, each labelled
      with a name.
    looks:
      - at: Nooses
        text: These are the ones that failed. One name appears three times, with a note on how to wear a hidden collar.
    also:
      - looks:
          - at: Nooses
            text: Each was bought back from the hangman. The labels give last words, and two of those are directions to
              a buried keg.
      - tone: grim
        text: Nooses hang over an altar of gallows timber at the ${head} wall. They are empty, and hang as taut as if
          they were not.
        looks:
          - at: Nooses
            text: Cut, one drops with a heavy sound, and something drags itself under the benches.
  - name: Planning Room
    size: [medium, large]
    place: deep
    furniture: [{kind: table, at: centre}]
    tone: wry
    text: A customs house is modelled in cork on the table, with a lift-off roof. Chessmen and a toy cow are posted
      around it.
    looks:
      - at: Cow
        text: The plan pinned beneath it has nineteen steps, and from the fourth onwards depends entirely on the cow.
    also:
      - text: A customs house is modelled in cork on the table, with threads to show the rounds of its guards.
        looks:
          - at: Model
            text: The building still stands in the nearest port, and so does the drain marked in red.
  - name: Trophy Hall
    size: [large]
    place: deep
    furniture: [{kind: statue, at: rows}]
    tone: wry
    text: Ships’ figureheads stand in rows, wearing the hats of outwitted excise officers. A label on each gives the
      date and the trick.
    looks:
      - at: Hats
        text: One is a commissioner’s, in good order, and would get its wearer saluted at any toll bar.
    also:
      - text: Ships’ figureheads stand in rows, each with a board giving her runs and the night that she was lost.
        looks:
          - at: Figureheads
            text: One is hollow, and holds a revenue cutter’s flag and signal book.
  - name: Articles Room
    size: [small, medium]
    place: deep
    furniture: [{kind: chest, at: centre}]
    tone: wry
    text: An upended sea chest serves as a swearing block. The gang’s articles are nailed to it, signed in a ring so
      that nobody came first.
    looks:
      - at: Articles
        text: They fix the payment for a lost eye, forbid talk of politics, and set bedtime at noon.
    also:
      - looks:
          - at: Articles
            text: They grant a night and a day’s safety to any stranger who claims it with a hand on the chest. Outlaws
              still honour this.
  - name: Lying-Low Hole
    size: [small]
    place: hidden
    furniture: [{kind: bed, at: head}]
    tone: wry
    text: A bunk is squeezed against the ${head} wall, beneath a calendar of months crossed off. Ships in bottles fill
      every crevice, each better than the last.
    looks:
      - at: Bunk
        text: A note slipped under it reads “Sorry, forgot you were in here. Pardon came last spring.”
    also:
      - looks:
          - at: Bunk
            text: A tube beside the pillow brings in air, and every word spoken outside.
      - tone: grim
        text: A bunk is squeezed against the ${head} wall. Plates are stacked by the way in, licked clean, and the days
          are crossed off for long after the plates stop.
        looks:
          - at: Bunk
            text: A note reads “Not a sound until I come for you. Only I know you are here.”
  - name: Skimmer’s Stow
    size: [small, medium]
    place: hidden
    furniture: [{kind: barrels, at: walls}]
    text: Kegs line the walls, each with one hoop knocked up to show a tiny plugged hole. A gimlet and a bundle of
      straws lie on top.
    looks:
      - at: Gimlet
        text: It bores through a plank in a minute without a sound, and makes a good spyhole.
  - name: Informer’s Closet
    size: [small]
    place: hidden
    furniture: [{kind: table, at: head}]
    tone: wry
    text: A ledge at the ${head} wall serves as a desk, with a drinking glass for listening and a pad of excise expense
      forms.
    looks:
      - at: Forms
        text: They are filled out in three different hands. Each informer was reporting on the other two.
    also:
      - text: A ledge at the ${head} wall serves as a desk, with a drinking glass for listening and a stub of pencil on
          a string.
        looks:
          - at: Glass
            text: Held to the wall, it makes talk in the next room plain.
  - name: Retirement Parlour
    adds: dry-floor
    size: [small, medium]
    place: hidden
    furniture: [{kind: throne, at: centre}, {kind: shelf, at: head}]
    tone: wry
    text: A rocking chair sits on a rag rug, facing a shelf of seed lists and beekeeping manuals on the ${head} wall.
    looks:
      - at: Manuals
        text: The flyleaves are covered with a new, honest name for ${founder}, practised over and over.
    also:
      - looks:
          - at: Manuals
            text: One holds the lease of a cottage, in a false name and in the handwriting of ${founder}. It was never
              taken up.

smugglers-site:
  - the Moonless Haven
  - Brandy Hole
  - Gibbet Cellars
  - the Tubmen’s Warren
  - Lantern Combe
  - the Owlers’ Roost

smugglers-motifs:
  - name: Oyster shells
    answer: The porters worked without lights, by shells set where a glimmer or a hand would find them. The hinge of
      each points to the way out, and one set pearl side down means that there is a drop or a step near.
    details:
      - text: An oyster shell is stuck to the wall with pitch, and catches the light.
        at: Shell
        look: Its hinge points towards the way out.
      - text: A line of crushed shell crosses the ground, as white as a chalk road.
        at: Line
        look: It crunches, so that a porter in the dark knew when he had strayed.
      - text: Three shells hang on a tarred thread, at the height of a forehead.
        at: Shells
        look: They clack when brushed. The lowest points outwards.
      - text: One shell has been fixed rough side out, at ankle level.
        look: Just past it is a rut that would trip a runner.
      - text: A net of scrubbed oyster shells hangs by a pot of pitch.
        at: Shells
        look: There are thirty, enough to mark a route of one’s own.
  - name: Tarred hoops
    answer: A keg hoop marks a porter’s cache, always three paces to its left and at boot height. The caches hold small
      necessities, and custom was to leave something in exchange.
    details:
      - text: A black keg hoop hangs from a spike.
        look: The cache holds two candles and a flint.
      - text: A ring of tar, as wide as a keg, is printed on the wall.
        look: Behind a loose stone is ${20 ft} of cord.
      - text: Two willow hoops have been linked and wedged in a crack.
        look: "A double cache: dry stockings, and a gill of brandy."
      - text: A snapped hoop is tied up with a bootlace.
        look: "The cache is empty but for a note: “Took the knife. Owe you. J.”"
      - text: A small hoop has been trodden into the ground, with a pebble at its centre.
        look: The cache has a roll of bandage and a needle.
  - name: Blue lantern
    tone: grim
    answer: An informer was left in the dark here with a lantern and no oil, and still shows the signal for “Come on,
      all safe”. It always shows from the direction of the nearest danger, so those who learn to distrust it have a
      warning.
    details:
      - text: A blue light winks twice from beyond the far side, at the height of a kneeling man.
        at: Light
        look: There is nobody there. It lay towards the nearest danger.
      - text: A lantern shutter clicks open and shut, somewhere close.
        at: Shutter
        look: It clicks faster for anyone who walks towards harm.
      - text: A lantern with blue glass stands on the ground. Its wick has been chewed.
        look: Carried off, it is gone from the pack by the next room.
      - text: Every flame turns blue for a moment, and leans the same way.
        at: Flames
        look: They lean towards the nearest trap or lair.
      - text: “All safe” is scratched many times on the wall, the lines running over one another, in a patch of blue
          glow.
        at: Writing
        look: It was written without light. The last line reads “Please come”.
  - name: Honest labels
    tone: wry
    answer: The gang’s signwriter could not bear to lie outright, and put NOT in very small letters on all his work.
      Whatever one of his labels denies is there.
    details:
      - text: A jug is labelled “Certainly Not Brandy”.
        at: Jug
        look: One mouthful is left.
      - text: A neat sign on the wall says “Nothing Behind This Sign”.
        look: A niche, with a candle and a file.
      - text: A painted arrow is captioned “Not the Way Out”.
        at: Arrow
        look: It is.
      - text: A stone has been lettered “Ordinary Stone”, and underlined.
        at: Stone
        look: It is cork, and holds a twist of tobacco.
      - text: A plaque records that no smuggling took place on this spot for forty years.
        look: The back gives the tonnage.

smugglers-anywhere:
  - name: Brandy Stow
    adds: dry-floor
    furniture: [{kind: barrels, at: scattered}]
    text: Flat-sided kegs, made to sit on a man’s chest and back, are stacked with their slings still on.
    looks:
      - at: Kegs
        text: All have been drained but one, which holds a quart that will burn or revive.
    also:
      - tone: grim
        text: "Kegs are stacked in their slings. One is much longer than the rest, and has a naval label: “Home, for
          burial”."
        looks:
          - at: Keg
            text: It has been tapped, and is nearly dry.
  - name: Tobacco Press
    furniture: [{kind: screw-press, at: centre}]
    text: A screw press stands among moulds for squeezing leaf into the shapes of loaves, boot soles and prayer books.
    looks:
      - at: Moulds
        text: One loaf remains. Crumbled on a trail, it stops any hound.
  - name: Oilskin Shop
    adds: dry-floor
    furniture: [{kind: table, at: centre}]
    text: Squares of oiled cloth are spread for wrapping, with a pot of wax and a tub for testing the parcels.
    looks:
      - at: Cloth
        text: There is enough to keep four packs dry under water.
  - name: Branding Corner
    furniture: [{kind: brazier, at: corner}]
    text: Irons lean in a cold brazier, bearing the duty marks of five ports. A plank is scorched all over with trials.
    looks:
      - at: Irons
        text: Heated, one makes any cask or crate look lawfully taxed.
    also:
      - tone: grim
        text: Duty irons lean in a brazier. One has a shorter handle, and bears the word TALKED, reversed.
        looks:
          - at: Iron
            text: It is curved, to about the shape of a forehead.
  - name: Spoon Melt
    furniture: [{kind: hearth, at: head}]
    text: A crucible sits in a small forge on the ${head} side, next to a bucket of crests snipped from stolen plate.
    looks:
      - at: Crests
        text: They are only pewter backings, but show which houses were robbed.
  - name: Oar Store
    furniture: [{kind: rack, at: head}]
    text: Black oars stand in a rack on the ${head} side, their looms bound in sheepskin. A dark brown sail is furled
      above.
    looks:
      - at: Sail
        text: At night, those under it cannot be seen from ${20 ft}.
  - name: Creepers’ Store
    furniture: [{kind: rack, at: head}]
    text: Grapnels and drag chains hang on the ${head} side, with a glass-bottomed bucket for finding sunken kegs.
    looks:
      - at: Bucket
        text: It shows the bottom of any pool that light can reach. One grapnel has ${30 ft} of good line.
  - name: Tide Table
    furniture: [{kind: table, at: head}]
    text: A wheel of pasteboard moons is pinned above a table on the ${head} side, with the dark nights tarred over.
    looks:
      - at: Wheel
        text: Set to today, it gives the moon and tide for any night to come.
  - name: Batmen’s Ground
    adds: dry-floor
    furniture: [{kind: dummy, at: centre}]
    text: A straw horseman in a dragoon’s coat is propped on a trestle. Ash staves lie round it, splintered at one end.
    looks:
      - at: Staves
        text: Two are whole, and long enough to unseat a rider.
  - name: Passengers’ Bench
    furniture: [{kind: bench, at: head}]
    text: Bundles too large to take are piled by a bench on the ${head} side. Farewells in four alphabets cover the
      wall.
    looks:
      - at: Bundles
        text: They hold bedding, a cradle and a phrase book for the country over the border.
    also:
      - tone: grim
        text: "Travellers’ belongings have been sorted beside a bench on the ${head} side: coats, boots, spectacles."
        looks:
          - at: Belongings
            text: With them is a stack of letters, all saying “Arrived safely”, signed and not yet dated.
  - name: Wool Hoard
    furniture: [{kind: sacks, at: scattered}]
    text: Fleeces have been screwed down into bales as hard as wood, and labelled as hops. The air is thick with their
      grease.
    looks:
      - at: Bales
        text: Cutting the cords bursts one to five times its size, enough to plug a passage.
  - name: Spice Cache
    furniture: [{kind: crates, at: corner}]
    text: Hollow walking sticks and wooden cheeses lie open by a stack of boxes. The smell of cloves is overpowering.
    looks:
      - at: Boxes
        text: Three handfuls of stale pepper remain. Thrown, each blinds one creature for a round, barring a save
          against poison.
  - name: Book Cache
    furniture: [{kind: crates, at: scattered}]
    text: Unbound pages are packed in herring boxes, under a top layer of real herring, now like leather.
    looks:
      - at: Pages
        text: They are a forbidden history of the reigning house, and it is dangerous to be found with them.
  - name: Beast Hold
    furniture: [{kind: cage, at: scattered}]
    text: Travelling cages are disguised as trunks and hat boxes. Bright feathers and a shed snakeskin cling to the
      wire.
    looks:
      - at: Cages
        text: A bottle tied to one holds two doses that put a dog-sized beast to sleep.
    also:
      - tone: grim
        text: Among the travelling cages is one lined with quilting. It has a little chair in it, and a very large lock.
        looks:
          - at: Cage
            text: The bill of lading reads “Looks like a child. Do not be persuaded.” The lock has been opened with its
              key.
  - name: Horse Dyer’s Yard
    furniture: [{kind: cauldron, at: corner}]
    text: A tub of walnut juice stands under a row of false tails. Stencils for stars and blazes hang on a nail.
    looks:
      - at: Tub
        text: It turns a horse, or a head of hair, dark brown for a month.
  - name: Backward Forge
    furniture: [{kind: anvil, at: centre}]
    text: Shoes for ponies are piled by an anvil, some made to go on backwards and some to print like a cow.
    looks:
      - at: Shoes
        text: A set with straps fits over boots, and misleads any tracker who is not looking closely.
  - name: Wagon Shop
    furniture: [{kind: cart, at: centre}]
    text: A dung cart has been taken apart to show a tin-lined bed within its bed, and a hollow axle.
    looks:
      - at: Cart
        text: Reassembled in a turn, it hides one person or ${150 lb}.
  - name: Blacking Bench
    furniture: [{kind: bench, at: head}]
    text: Pots of soot and lard stand along a bench on the ${head} side, below a shard of mirror and a row of knitted
      hoods.
    looks:
      - at: Pots
        text: There is enough to dull the faces and steel of six people.
  - name: Tally Post
    furniture: [{kind: post, at: centre}]
    text: A ship’s mast is hung with notched sticks, one for each porter, with a knot of coloured wool in place of a
      name.
    looks:
      - at: Sticks
        text: Each is half of a pair. Village families keep the other halves, and will trust whoever brings the match.
  - name: Alarm Lines
    furniture: [{kind: rack, at: head}]
    text: Fishing lines come in from all directions to a frame on the ${head} side, where each ends in a bottle hung
      against a spoon.
    looks:
      - at: Lines
        text: One is still whole, and clinks when anything crosses the next room.
    also:
      - tone: grim
        text: Alarm lines run to a row of bottles on the ${head} side. They clink one after another, from the farthest
          to the nearest.
        looks:
          - at: Lines
            text: All were cut long ago, an arm’s length from the frame.
  - name: Dumping Pit
    furniture: [{kind: pit, at: centre}]
    text: A tilting platform overhangs a pit, so that a whole cargo could be lost at one kick. Broken glass glints
      below.
    looks:
      - at: Platform
        text: A peg holds it level. Without the peg it drops its load ${10 ft}, for 1d6 damage.
  - name: Smokeless Galley
    furniture: [{kind: hearth, at: head}]
    text: A ship’s stove on the ${head} side has a flue that divides into a dozen thin pipes, to let the smoke out
      unnoticed.
    looks:
      - at: Stove
        text: A meal cooked on it draws no wandering monsters.
  - name: Wreck Store
    furniture: [{kind: chest, at: scattered}]
    text: Sea chests, hatch covers and a ship’s bell are piled up, white with salt. The names have been chiselled off
      them.
    looks:
      - at: Bell
        text: A rubbing recovers the ship’s name. Her owners never learnt where she went down.
    also:
      - tone: grim
        text: Salvaged sea chests are stacked round a cabin hatch, which is still bolted. Water runs steadily from under
          it.
        looks:
          - at: Hatch
            text: It is attached to nothing. Drawing the bolt lets out a long breath, and the water stops.
  - name: Hostage Corner
    furniture: [{kind: bed, at: corner}]
    text: A good feather bed stands within the sweep of a long chain. A draughts board is set out at the chain’s limit.
    looks:
      - at: Chain
        text: One link has been filed nearly through and filled with bread. It is ${15 ft} long.
    also:
      - tone: grim
        text: A bed and a chain are set beside a writing board. Ransom letters are copied out on it, each shorter and
          worse written than the last.
        looks:
          - at: Letters
            text: The writer changes to the left hand at the fourth. The family’s one reply disputes the price.
  - name: Letter Drop
    furniture: [{kind: shelf, at: head}]
    text: "Old boots are nailed in rows on the ${head} side, each marked with a sign: a fish, a key, a crow. Paper shows
      in a few."
    looks:
      - at: Boots
        text: The notes look blank. Warmed, one gives a meeting place and a knock that an inn nearby still answers.
  - name: Tattooist’s Stool
    furniture: [{kind: bench, at: corner}]
    text: Needles and lampblack lie on a stool, under a sheet of swallows and anchors. Each design has a rank written by
      it.
    looks:
      - at: Sheet
        text: Three dots at the thumb mean a sworn carrier. Drawn in ink, they give +1 to outlaws’ reactions.
  - name: Card Factory
    adds: dry-floor
    furniture: [{kind: table, at: centre}]
    text: Sheets of playing cards hang drying over a table, complete but for the ace that should carry the tax stamp.
    looks:
      - at: Table
        text: A finished pack lies in the drawer. Its backs can be read after a turn’s study.
  - name: Turf Store
    adds: dry-floor
    furniture: [{kind: crates, at: scattered}]
    text: Trays of dead turf and heather are fitted with rope handles. Brooms for sweeping out tracks lean among them.
    looks:
      - at: Trays
        text: One covers a pit or a trapdoor so that only a search finds it.
  - name: Buyers’ Tasting
    furniture: [{kind: table, at: centre}]
    text: Thimble glasses and a copper dipping tube are laid out on a hatch cover. A screen hides the buyer’s seat from
      the seller’s.
    looks:
      - at: Tube
        text: It draws a sample through any bung or keyhole.
  - name: Getaway Store
    adds: dry-floor
    furniture: [{kind: rack, at: head}]
    text: Knapsacks hang ready on the ${head} side, each over a pair of boots with the laces loosened.
    looks:
      - at: Knapsacks
        text: The food is dust. Two still have a cloak, a tinderbox and a parish pass in a false name.
