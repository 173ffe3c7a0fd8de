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
  - The ${smugglers-house} of False Bottoms
  - Nothing to Declare
  - Honour Among Thieves
  - By the Dark Lantern
  - The King’s Share
  - Brandy and Bones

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
  - When the crown put a tax on salt, ${founder} dug a hole to keep a few sacks in. The crown went on to tax brandy,
    lace and tea, and the hole kept pace.
  - ${founder} was hanged, inexpertly, and afterwards found that a person legally dead could not be charged with
    anything. The haven dug on the strength of this sheltered every thief in three counties.
  - ${founder} took a royal contract to mine tin where there was none. For forty years the diggings grew, the carts came
    and went by night, and nobody asked to see any tin.
  - Five gangs were ruining one another until ${founder} talked them into sharing a warehouse. It grew into a buried
    town, with its own laws and a strict rule against stealing indoors.

smugglers-fall:
  - story: The gang’s trusted bookkeeper was an excise officer, and had been for nineteen years. On the night of the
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
      had been told, and they took to digging by day and knifing by night. There had never been a fund, for the chief
      had spent it on their pensions.
    traces:
      - name: Undermined ${room}
        built: true
        text: The floor has been dug up in a dozen places and the spoil left in heaps. Some of the holes have been dug
          twice.
        furniture: [{kind: rubble, at: scattered}]
      - name: Stripped ${room}
        built: true
        text: The plaster has been torn off to the last inch, and a cross chalked on every stone that was tapped.
      - name: Bloodied ${room}
        built: true
        text: Skeletons lie about, each with a spade in its hands and a knife in its back.
        furniture: [{kind: bones, at: scattered}]
      - name: Scribbled ${room}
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
        text: A huge strongbox lid lies wrenched from its hinges. “Look after each other” is painted inside it, and has
          been stabbed.
  - story: The gang showed a false light to wreck a merchant ship, and carried home its cargo without a thought for the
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
        text: 'Empty wrappers stencilled GOOD INTENT lie neatly folded beneath a chalked plea: “Take it all. We heard
          you calling and we are sorry.”'
      - name: Warded ${room}
        text: Horseshoes, holy signs and a line of nailed planks have been put up in haste. The planks are burst inwards
          and riddled with shipworm.

smugglers-approach:
  - A burnt-out inn stands alone on the heath, with stabling for sixty ponies and beds for two. Sunken tracks converge
    on it from every side.
  - A gibbet leans on the skyline, with a pulley and a lantern hook that no hangman ever needed. Gorse covers the slope
    below.
  - The churchyard has three hundred graves, for a hamlet of five cottages. Several of the headstones have chimneys.
  - Notices warn of plague, adders, quicksand and a bull, all in the same handwriting. Beyond them a well-made path
    winds into a wooded combe.

smugglers-levels:
  - The Brandy Vaults
  - The Fences’ Quarter
  - The Tubmen’s Runs
  - The Lying-Low
  - The Captain’s Cellars
  - The Lace Galleries
  - The Cutpurses’ Rents
  - The Long Stow

smugglers-hook:
  - text: A respectable alderman fears that the family name is scratched up somewhere in the old haven, most likely in the ${room}. He offers 60 gp to have the walls there scrubbed, and no questions.
    thing:
      name: Alderman’s family name
      text: Scratched at the head of a list of shares, high on the wall. Scrubbing takes three turns; a rubbing made first would give a hold on him for life.
      by: the alderman
  - The excise has kept its file on ${founder} open for generations, and cannot close it until a warrant is read aloud
    in the ${room}. A weary clerk offers 50 gp and a pass through any toll.
  - An innkeeper’s grandmother asked for her ashes to be scattered in the ${room}, and would never say why. The family
    offers a pony and a keg with no duty paid on it.
  - The town’s thieves admit nobody who has not chalked a mark in the ${room}, and their chief’s son is afraid to go.
    She will owe one favour to whoever puts it there for him.

smugglers-caves:
  - name: Sinking Pool
    furniture: [{kind: pool, at: centre}]
    text: Ropes run into a deep pool from pegs around its edge. Each has a cork float, disguised with a gull’s feather.
    looks:
      - at: Ropes
        text: They raise a string of kegs, stove in long ago, and a sound grappling hook.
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
    text: A rack on the ${head} side holds sheets, chains and a headless coachman’s coat with eyeholes in the chest. A
      rota is pinned to it.
    looks:
      - at: Coat
        text: It is daubed with something that still glows green, and would empty a village street.
  - name: Moonshine Cave
    furniture: [{kind: cauldron, at: centre}, {kind: barrels, at: corner}]
    text: A dented still squats in the middle, its flue poked into a crack overhead. Kegs are stacked to one side.
    looks:
      - at: Kegs
        text: One holds two pints of spirit that burns like lamp oil and tastes much the same.
  - name: Boat Hole
    size: [large]
    furniture: [{kind: cart, at: centre}, {kind: crates, at: scattered}]
    text: A black rowing boat sits on a wheeled cradle among broken crates, a long way from any use. Its oars are
      wrapped in sheepskin.
    looks:
      - at: Boat
        text: It has a different name on each side, and a false bottom deep enough for one person.
  - name: Dummy Hoard
    size: [medium, large]
    furniture: [{kind: crates, at: scattered}]
    text: Crates lie about under a thin scatter of brushwood, hidden very badly. Each has CONTRABAND stencilled on it.
    looks:
      - at: Crates
        text: They hold turnips, now dust. A note reminds the gang to let the excise find some every spring.
  - name: Whistlers’ Gallery
    size: [medium, large]
    furniture: [{kind: boulder, at: centre}]
    text: A lookout’s seat is chipped into a tall boulder. Birds are drawn on the rock around it, each above a row of
      dots and dashes.
    looks:
      - at: Birds
        text: They teach the gang’s calls. Curlew is “all clear”, owl is “hide”, and chicken is “I forget the signal”.
  - name: Unmarked Plot
    furniture: [{kind: rubble, at: scattered}]
    text: Long cairns lie here and there, without names. Each has a clay pipe and an upturned mug set on top.
    looks:
      - at: Cairns
        text: 'One covers only a note: “Not dead, gone abroad. Keep up the mourning.”'

smugglers-rooms:
  - name: Watchword Lobby
    size: [small]
    place: entrance
    furniture: [{kind: bench, at: head}]
    text: A sentry’s stool stands at the ${head} wall, under a slate of passwords. A cudgel hangs beside it, labelled
      “Second guess”.
    looks:
      - at: Slate
        text: The words change weekly. Under them is written “Stop writing these on the slate”.
  - name: Sham Chapel
    size: [medium, large]
    place: entrance
    furniture: [{kind: bench, at: rows}, {kind: altar, at: head}]
    text: Pews face a plain altar at the ${head} wall. The hymn books are blocks of wood, and every kneeler has a bung
      in it.
    looks:
      - at: Altar
        text: Its top flips over to become a bar counter. The hymn numbers are the prices.
  - name: Unloading Floor
    size: [large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: cart, at: centre}]
    text: A hay wagon stands between rows of timber props, which are padded with sacking. Its wheels are bound in rags.
    looks:
      - at: Wagon
        text: The hay is a thatched shell on hinges, with space under it for four people.
  - name: Knife Check
    size: [small, medium]
    place: entrance
    furniture: [{kind: rack, at: head}]
    text: A numbered rack on the ${head} wall held visitors’ weapons. The sign above it reads “All of them”, and a
      smaller one “And that one”.
    looks:
      - at: Rack
        text: Left unclaimed are a sharpened spoon, a loaded glove and a hatpin as long as a forearm.
  - name: Undertaker’s Front
    size: [small, medium]
    place: entrance
    furniture: [{kind: tomb, at: walls}]
    text: Coffins lean along the walls beneath a tasteful price list. All have rope handles worn smooth with use, and
      smell of tobacco.
    looks:
      - at: Coffins
        text: A register in one shows that the same aunt was buried thirty-one times.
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
    furniture: [{kind: table, at: rows}, {kind: pillar, at: walls}]
    text: 'Stalls stand in rows between posts hung with signs: Spoons Unmonogrammed, Horses Recoloured, Alibis While You
      Wait.'
    looks:
      - at: Stalls
        text: The alibi seller’s stock is still in its tray. Each card puts the bearer at a christening, miles away.
  - name: Pickpockets’ School
    size: [small, medium]
    furniture: [{kind: statue, at: centre}]
    text: A tailor’s dummy stands in the middle, in a gentleman’s coat sewn all over with little bells. Child-sized
      footprints are painted around it.
    looks:
      - at: Dummy
        text: Its innermost pocket, very hard to reach in silence, holds a boiled sweet and a certificate.
  - name: Lock Library
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    text: Locks of every make are screwed to racks along the walls, each with a record time and a nickname chalked
      beneath it.
    looks:
      - at: Locks
        text: The last is marked “Never”. It is a solid block with a keyhole, and has two good picks stuck in it.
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
    text: A mixing vat stands among shelves of burnt sugar and fine labels. Here one keg of brandy was persuaded to
      become three.
    looks:
      - at: Shelves
        text: A box of numbered glass beads tests any drink. They sink or float according to how much it has been
          watered.
  - name: Disguise Wardrobe
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    text: Racks hold a bishop’s gown, widows’ veils, a bearskin and several excise uniforms. A cracked mirror is framed
      in false moustaches.
    looks:
      - at: Racks
        text: Three outfits have escaped the moth. The widow’s has a harness beneath it for eight bottles.
  - name: Penman’s Den
    size: [small]
    furniture: [{kind: table, at: head}]
    text: A desk at the ${head} wall is littered with seals carved from turnips, now shrivelled. Blank permits hang
      overhead on a string.
    looks:
      - at: Permits
        text: One is usable. It allows the bearer to convey “goods” to “the destination”, by order.
  - name: Fence’s Parlour
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: throne, at: head}]
    text: A deep armchair at the ${head} wall looks down across a table at a seller’s stool with shortened legs. Scales
      hang between them.
    looks:
      - at: Scales
        text: A thread runs from one pan to the armchair, where a little finger could take off a third.
  - name: Blind Tavern
    size: [medium, large]
    furniture: [{kind: table, at: scattered}, {kind: barrels, at: head}]
    text: Tables are placed so that every seat has its back to something. Tapped casks line the ${head} wall, below an
      inn sign painted plain black.
    looks:
      - at: Tables
        text: Each has a knife sheath nailed underneath at every place. One still has its knife.
  - name: Hammock Loft
    size: [medium, large]
    furniture: [{kind: pillar, at: rows}]
    text: Hammocks are slung three deep between rows of posts. Each has a boot tied to it and a slipknot within reach.
    looks:
      - at: Hammocks
        text: A tug on the master cord drops them all at once. Four are sound enough for beds or nets.
  - name: Lace Room
    size: [small]
    furniture: [{kind: statue, at: centre}]
    text: A wooden figure stands with its arms out, marked to show how many yards of lace can be wound on before it
      looks suspicious.
    looks:
      - at: Figure
        text: It turns on a treadle, and would wrap a prisoner in rope in a few seconds.
  - name: Tea Factory
    size: [medium, large]
    furniture: [{kind: table, at: rows}, {kind: hearth, at: head}]
    text: Drying tables stand in rows before a stove on the ${head} wall. They are spread with hedge leaves, at various
      stages of becoming tea.
    looks:
      - at: Leaves
        text: The recipe calls for ash leaves, green dye and sheep droppings. A cup of it is a prompt emetic.
  - name: Signal Room
    size: [small]
    furniture: [{kind: shelf, at: head}]
    text: Lanterns with long tin spouts stand on a shelf at the ${head} wall, beside a calendar of moonless nights.
    looks:
      - at: Lanterns
        text: One works. It throws a coin-sized spot of light ${60 ft}, and cannot be seen from the side.
  - name: Dog School
    size: [medium]
    furniture: [{kind: cage, at: walls}]
    text: Wicker kennels line the walls, hung with dog-sized false fur coats. A chewed excise hat dangles from the
      ceiling on a spring.
    looks:
      - at: Coats
        text: Each has a lining that takes ${10 lb} of goods, and makes any dog look merely fat.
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
    text: Racks offer crutches, eye patches and strap-on wooden legs for hire by the day. A chart shows how to make
      sores from soap.
    looks:
      - at: Crutches
        text: One is hollow and holds a pint. Another unfolds into a ladder ${8 ft} long.
  - name: Sawbones’ Shop
    size: [small]
    furniture: [{kind: table, at: centre}]
    text: A scrubbed table has straps at the edges and a jar of extracted crossbow heads. A card lists prices with and
      without questions.
    looks:
      - at: Jar
        text: Behind it are forceps, gut and a bottle of acid for removing brands and tattoos.
  - name: Gaming Den
    size: [medium, large]
    furniture: [{kind: wheel, at: head}, {kind: table, at: scattered}]
    text: Dice tables stand about before a painted wheel of fortune on the ${head} wall. A notice promises that all
      cheating is by the house.
    looks:
      - at: Wheel
        text: A loose tile beside it stops it on any chosen number.
      - at: Tables
        text: One drawer holds a pair of dice that always make seven.
  - name: Bribe Office
    size: [small]
    furniture: [{kind: shelf, at: head}]
    text: Pigeonholes on the ${head} wall are labelled for the parson, the squire, the judge and the judge’s mother,
      with a note of what each prefers.
    looks:
      - at: Pigeonholes
        text: One is marked “Officer Dunn, honest”, and holds a birthday card signed by the whole gang.
  - name: Rope Walk
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: wheel, at: head}]
    text: Strands run between rows of posts from a twisting wheel at the ${head} wall. They are brown, and smell
      strongly of tobacco.
    looks:
      - at: Strands
        text: This is tobacco, laid up to pass as ship’s cable. It looks perfectly sound and parts under ${30 lb}.
  - name: Pigeon Post
    size: [small, medium]
    furniture: [{kind: cage, at: walls}, {kind: table, at: corner}]
    text: Empty pigeon coops line the walls, each named for a port. A desk to one side holds tiny scrolls and leg rings.
    looks:
      - at: Scrolls
        text: All are about an aunt’s health. A key on the desk shows that “poorly” means forty kegs.
  - name: Share-Out Hall
    size: [large]
    place: deep
    furniture: [{kind: pillar, at: rows}, {kind: table, at: centre}]
    text: Ships’ masts serve as pillars around a great table, whose top is carved into hollows of different sizes, one
      for each rank.
    looks:
      - at: Table
        text: The hollow marked “Widows” is the largest. The one marked “Bookkeeper” has a small hole in it.
  - name: Rogues’ Court
    size: [medium, large]
    place: deep
    furniture: [{kind: throne, at: head}, {kind: cage, at: centre}, {kind: bench, at: walls}]
    text: Jury benches face a dock made from a giant lobster pot. The judge’s chair at the ${head} wall has a mop head
      for a wig.
    looks:
      - at: Dock
        text: The offences are listed on it. The gravest are informing, whistling and paying duty.
  - name: Captain’s Cabin
    size: [small, medium]
    place: deep
    furniture: [{kind: bed, at: head}, {kind: table, at: centre}]
    text: The stern cabin of a ship has been rebuilt here, with painted waves in its windows. A cot swings at the
      ${head} wall, beyond a chart table.
    looks:
      - at: Table
        text: Its private log reveals that ${founder} was seasick, and went afloat only once.
  - name: Gallows Chapel
    size: [medium, large]
    place: deep
    furniture: [{kind: altar, at: head}, {kind: bench, at: rows}]
    text: Benches face an altar at the ${head} wall, built of gallows timber. Cut nooses hang above it, each labelled
      with a name.
    looks:
      - at: Nooses
        text: These are the ones that failed. One name appears three times, with a note on how to wear a hidden collar.
  - name: Planning Room
    size: [medium, large]
    place: deep
    furniture: [{kind: table, at: centre}]
    text: A customs house is modelled in cork on the table, with a lift-off roof. Chessmen and a toy cow are posted
      around it.
    looks:
      - at: Cow
        text: The plan pinned beneath it has nineteen steps, and from the fourth onwards depends entirely on the cow.
  - name: Trophy Hall
    size: [large]
    place: deep
    furniture: [{kind: statue, at: rows}]
    text: Ships’ figureheads stand in rows, wearing the hats of outwitted excise officers. A label on each gives the
      date and the trick.
    looks:
      - at: Hats
        text: One is a commissioner’s, in good order, and would get its wearer saluted at any toll bar.
  - name: Articles Room
    size: [small, medium]
    place: deep
    furniture: [{kind: altar, at: centre}]
    text: An upended sea chest serves as a swearing block. The gang’s articles are nailed to it, signed in a ring so
      that nobody came first.
    looks:
      - at: Articles
        text: They fix the payment for a lost eye, forbid talk of politics, and set bedtime at noon.
  - name: Lying-Low Hole
    size: [small]
    place: hidden
    furniture: [{kind: bed, at: head}]
    text: A bunk is squeezed against the ${head} wall, beneath a calendar of months crossed off. Ships in bottles fill
      every crevice, each better than the last.
    looks:
      - at: Bunk
        text: A note slipped under it reads “Sorry, forgot you were in here. Pardon came last spring.”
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
    text: A ledge at the ${head} wall serves as a desk, with a drinking glass for listening and a pad of excise expense
      forms.
    looks:
      - at: Forms
        text: They are filled out in three different hands. Each informer was reporting on the other two.
  - name: Retirement Parlour
    size: [small, medium]
    place: hidden
    furniture: [{kind: throne, at: centre}, {kind: shelf, at: head}]
    text: A rocking chair sits on a rag rug, facing a shelf of seed lists and beekeeping manuals on the ${head} wall.
    looks:
      - at: Manuals
        text: The flyleaves are covered with a new, honest name for ${founder}, practised over and over.
