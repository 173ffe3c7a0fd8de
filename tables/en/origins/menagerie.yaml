menagerie-founder:
  - King Orsolan
  - Queen Berenike Tal
  - Duke Garrant Lisle
  - Empress Yashodar
  - Prince Caradoc Venn
  - Margravine Odile Harte
  - Consul Maximin Drusk
  - Archduchess Leonore
  - Despot Arkesh
  - Count Ferrand Malbec
  - Princess Sabeth Ruan
  - Viceroy Tiberan

menagerie-title:
  - The Beasts of ${founder}
  - The Last Games of ${founder}
  - Gardens of the ${menagerie-epithet} ${menagerie-beast}
  - Pit of the ${menagerie-epithet} ${menagerie-beast}
  - The ${menagerie-epithet} ${menagerie-beast}
  - Sand and Iron
  - A Tribute of Claws
  - The Thousand Cages
  - {text: "What Learned the Latch", tone: grim}
  - {text: "The Hour of Feeding", tone: grim}
  - {text: "Kindly Do Not Feed", tone: wry}
  - {text: "One of Everything", tone: wry}

menagerie-epithet:
  - White
  - Chained
  - Crowned
  - Blind
  - Brazen
  - Captive

menagerie-beast:
  - Lion
  - Griffon
  - Leopard
  - Bull
  - Peacock
  - Tiger

menagerie-founding:
  - ${capital founder} took tribute from forty provinces in living beasts. When the first winter killed half of them, gardens were dug below the frost, with furnaces for a sun and an arena for feast days.
  - Lamed in a hunt, ${founder} ordered the wild brought within reach of a litter. Forest, marsh and desert were built underground, and stocked by trappers from three seas away.
  - To end the feuds of the great houses, ${founder} ruled that each must keep a beast to fight its quarrels. The pens and the arena were sunk in neutral ground, where no army could be drawn up.
  - {text: "Something with a child’s voice was netted in the marshes and given to ${founder}. Its pen was dug very deep, and a thousand other beasts were housed above it, so that their noise would cover what it said.", tone: grim}
  - {text: "${capital founder} once remarked politely that an ambassador’s leopard was handsome. Every court in the world sent animals from then on, and none could be refused without a war.", tone: wry}

menagerie-fall:
  - story: The heir of ${founder} stopped the meat money and ordered the beasts killed. The keepers asked for one night to do it. They spent it leading every animal that could walk up to the hills, and did not come back themselves.
    traces:
      - name: Placarded ${room}
        text: An order to destroy the stock by dawn is spiked to the wall with a keeper’s badge.
      - name: Collar-Strewn ${room}
        text: Dozens of collars lie unbuckled, the largest as wide as a cartwheel.
        looks:
          - at: Collars
            text: Each has a name stitched inside. None was cut.
      - name: Chalked ${room}
        text: "A marching order is chalked up high: grazers first, then an hour’s gap, then the cats."
      - name: Trampled ${room}
        text: Hoofs, pads and boots have left one broad track in hardened dung, all going the same way.
      - name: Rag-Strewn ${room}
        text: Bags of sacking, sewn to muffle hoofs, have been dropped here in fours.
        looks:
          - at: Bags
            text: Tied over boots, they deaden footsteps for a day.
      - name: Scraped ${room}
        text: Something very tall was squeezed through here. Grease and dappled hair streak the roof.
      - name: Mournful ${room}
        text: A keeper’s coat is spread over the bones of an old, toothless bear.
        looks:
          - at: Coat
            text: A note in the pocket reads, “Could not manage the climb. I stayed until he slept.”
      - name: Inscribed ${room}
        text: Twenty keepers have signed the wall in hoof oil, under the words WE RAISED THEM.
      - name: Axe-Strewn ${room}
        text: New poleaxes lie bundled in the armourer’s twine, rusted together without ever being used.
  - story: At the jubilee of ${founder}, the arena slaves were to be set against every beast at once. They had copied the keys. When the trumpets sounded, the gates that opened were those that led to the seats.
    traces:
      - name: Garlanded ${room}
        text: Jubilee bunting sags overhead, with long strips clawed out of it.
      - name: Littered ${room}
        text: Festival slippers and broken fans mark the path of a running crowd.
      - name: Chain-Strewn ${room}
        text: A heap of leg irons lies open, with a key of filed bone standing in the topmost.
        looks:
          - at: Key
            text: It opens any of these irons. Two pairs still lock.
      - name: Daubed ${room}
        text: NOW YOU FIGHT AND WE WATCH is smeared on the wall in arena paint.
      - name: Barricaded ${room}
        text: Cushions and a litter were piled into a barrier here. Something heavy went straight through it.
      - name: Clawed ${room}
        text: Claw marks climb the wall to a ledge, from which a senator’s sash still hangs.
      - name: Placarded ${room}
        text: A painted bill promises SIXTY MEN, SIX HUNDRED BEASTS, ONE AFTERNOON.
        looks:
          - at: Bill
            text: A fingernail has scratched under it, “At the third trumpet, lie flat.”
      - name: Waxy ${room}
        text: Lumps of candle wax are tucked along a crack, each pressed with the shape of a different key.
      - name: Battered ${room}
        text: Three long trumpets lie stamped flat, with the print of a cloven hoof in one bell.
  - story: A grey beast that no trapper remembered catching was found in a spare cage, and ${founder} had it kept. It watched the keepers for eleven years. One morning the roll was called, and every keeper answered, though by then only two were alive.
    tone: grim
    traces:
      - name: Chalked ${room}
        text: Someone has chalked, low down and very small, DO NOT GO TO A VOICE.
      - name: Scribbled ${room}
        text: One keeper’s signature is copied across the wall a hundred times, beginning as claw marks and ending perfect.
      - name: Tidy ${room}
        text: Keepers’ coats are laid out in a row, every one buttoned, and split down the back.
      - name: Trampled ${room}
        text: A line of paw prints crosses the hardened muck. Halfway over, they go on two feet.
      - name: Barred ${room}
        furniture: [{kind: cage, at: corner}]
        text: A travelling cage is wired shut from the inside. Boots and a water flask show behind the bars.
        looks:
          - at: Cage
            text: The skeleton has wax in its ears. A stool stands just outside, its seat worn smooth.
      - name: Marked ${room}
        text: A roll of thirty names is ticked for every day of a month. Twenty-eight also have a small cross.
      - name: Provisioned ${room}
        text: Bread and a cup have been set out on the ground, with a keeper’s name on a neat cage label.
      - name: Matted ${room}
        text: Grey hair lies in drifts around a razor and a scrap of mirror.

menagerie-approach:
  - text: A road wide enough for three wagons ends at a hillside. Stone beasts line it in pairs, each with a real iron collar.
    adds: hillside
  - text: Foreign trees crowd one warm slope, sprung from old dung heaps. Green parrots nest in them.
    adds: hillside
  - text: An oval hollow dents the pasture, ringed with iron gratings. Horses will not be led across it.
    adds: lowland
  - {text: "A fence ${20 ft} high rings the hill, its spikes turned inward. It has been mended many times, lately with bed frames.", tone: grim, adds: hillside}
  - {text: "The local sheep are faintly striped. The shepherds point to a gateway in the hill, and prefer not to discuss it.", tone: wry, adds: hillside}

menagerie-levels:
  - The Tribute Pens
  - The Winter Gardens
  - The Keepers’ Round
  - The Arena Vaults
  - The Great Aviaries
  - The Lion Walks
  - The Painted Wilds
  - {text: "The Unlabelled Cages", tone: grim}
  - {text: "The Unwanted Gifts", tone: wry}

menagerie-site:
  - the Beast Pits
  - the King’s Cages
  - Lion Hill
  - the Sunken Arena
  - the Barred Gardens
  - Roaring Hollow

menagerie-hook:
  - text: A horse doctor is losing a whole valley’s herds, and believes that the keepers of ${founder} wrote the cure up in the ${room}. A copy will earn 50 gp.
    thing:
      name: Keepers’ remedy
      text: "Painted at shoulder height: willow bark, salt and charcoal in warm mash. It takes a turn to copy, and it works."
      by: the horse doctor
  - text: A miller descends from an arena slave, whose name tag still hangs in the ${room}. The family will give a mule to have it brought into daylight.
    thing:
      name: Slave’s tag
      text: A lead disc on a high nail, stamped 212. On the back its wearer scratched a name and a village.
      by: the miller
  - text: A huntsman has found tracks that he cannot name. The keepers cast the foot of every beast, and he offers a trained hound for the set in the ${room}.
    thing:
      name: Plaster tracks
      text: Twelve casts in a net bag, ${10 lb} in all. The ninth matches, and is labelled “Harmless unless cornered”.
      by: the huntsman
  - text: Each dusk a shepherd’s child walks towards the hill, saying that it is feeding time. The parents offer their flock to whoever silences the bell in the ${room}.
    tone: grim
    thing:
      name: Feeding bell
      text: A handbell on a hook, swaying. Its grip is warm and wet. Once the clapper is out, the child sleeps.
      by: the shepherds
  - text: A baron’s arms show a beast that the heralds say never existed. He will pay 60 gp for its portrait from life, said to hang in the ${room}.
    tone: wry
    thing:
      name: Beast’s portrait
      text: A small panel, easily unhooked. It shows the very animal, beside a thimble for scale.
      by: the baron

menagerie-rooms:
  - name: Tribute Hall
    size: [medium, large]
    place: entrance
    furniture: [{kind: crates, at: walls}]
    text: Travelling crates stand open-ended, stencilled with the names of far ports.
    looks:
      - at: Crates
        text: One has air holes and an inside bolt, and hides two people.
    also:
      - tone: wry
        looks:
          - at: Crates
            text: One is marked THIS WAY UP on four sides, each in a more shaken hand.
  - name: Token Gate
    size: [small, medium]
    place: entrance
    furniture: [{kind: wheel, at: centre}]
    text: A turnstile of antlers divides the room, over a gutter full of clay seat tokens.
    looks:
      - at: Turnstile
        text: It turns with a loud ratchet, unless a token is wedged in the pawl.
    also:
      - tone: wry
        looks:
          - at: Turnstile
            text: A tariff charges adults a penny, children a halfpenny, and “the plump” nothing for the front row. It clacks loudly.
  - name: Quarantine Pen
    adds: dry-floor
    size: [small, medium]
    place: entrance
    furniture: [{kind: cage, at: head}]
    text: Yellow paint coats the bars of a pen on the ${head} wall. Forty pegs hang beside it.
    looks:
      - at: Pen
        text: Its drop latch can be worked only from outside.
    also:
      - tone: grim
        text: The yellow pen on the ${head} wall has been boarded over, and the boards tarred. They bulge.
        looks:
          - at: Boards
            text: Behind them is dry grey mould, in the shape of something that stood up to push.
  - name: Great Arena
    size: [large]
    furniture: [{kind: circle, at: centre}, {kind: bench, at: walls}]
    text: Tiers of seats look down on a ring of sand. Ivory-smooth rollers top the barrier.
    looks:
      - at: Rollers
        text: They spin under any grip. Climbing out of the ring takes a rope or a boost.
    also:
      - tone: grim
        text: Seats rise round a ring of sand. Every track in it runs to the same spot under the barrier, where small handprints go up.
        looks:
          - at: Handprints
            text: They reach the top rail. The marks of a walking stick are on the last pair.
  - name: Royal Box
    adds: dry-floor
    size: [small, medium]
    place: deep
    furniture: [{kind: throne, at: head}]
    text: A chair made of tusks stands on the ${head} wall, behind a screen of fine chain.
    looks:
      - at: Chair
        text: A lever in the arm drops the screen to the floor. It stops arrows.
    also:
      - tone: wry
        looks:
          - at: Chair
            text: A wooden arm on a spring waves to the crowd, so that ${founder} could sleep.
  - name: Lion House
    size: [medium, large]
    furniture: [{kind: cage, at: rows}]
    text: Barred dens face each other in two rows. A red line is painted a paw’s reach from each.
    looks:
      - at: Dens
        text: A rod at the end of each row shuts all its gates at once.
    also:
      - tone: grim
        text: Two rows of dens face a red safety line. It has been repainted farther out four times, until the two sides meet.
        looks:
          - at: Line
            text: Each repainting has a date and a keeper’s name. The bars were never damaged.
  - name: Elephant Stall
    size: [medium, large]
    furniture: [{kind: pillar, at: centre}]
    text: One stout pillar wears an ankle chain, and is rubbed glossy to twice a man’s height.
    looks:
      - at: Chain
        text: Its pin draws out, freeing ${15 ft} of links that weigh ${80 lb}.
    also:
      - tone: wry
        looks:
          - at: Chain
            text: The pin is worn bright. The elephant let itself out nightly, and was always back for breakfast.
  - name: Aviary
    size: [medium, large]
    furniture: [{kind: pillar, at: rows}]
    text: Wire mesh is slung between pillars carved as palms. Faded feathers clog it.
    looks:
      - at: Mesh
        text: A sheet ${10 ft} square can be pulled down, on whoever stands below.
  - name: Serpent House
    furniture: [{kind: shelf, at: walls}]
    text: Glass-fronted boxes fill the shelves, each with a dead branch and a papery skin.
    looks:
      - at: Boxes
        text: The labels sort biters from crushers by the shape of the head, and are right.
    also:
      - tone: grim
        text: One cast skin threads through every broken glass box on the shelves, and twice round the room.
        looks:
          - at: Skin
            text: The head end has eyelids.
  - name: Crocodile Bath
    size: [medium, large]
    furniture: [{kind: pool, at: centre}]
    text: A plank juts over a green-tiled basin, with a meat hook at its tip.
    looks:
      - at: Plank
        text: It bears one person. A second tips both into waist-deep slime.
  - name: Ape Court
    size: [medium, large]
    furniture: [{kind: cage, at: centre}]
    text: Knotted ropes and swings hang inside a cage built like a little palace.
    looks:
      - at: Ropes
        text: Two are sound, ${30 ft} each, but must be climbed for.
    also:
      - tone: wry
        looks:
          - at: Ropes
            text: They lead to a tiny throne. The apes were named after ministers, and promoted on merit.
  - name: Meat Kitchen
    furniture: [{kind: table, at: centre}]
    text: A chopping block, hollowed like a saddle, stands under a slate of daily rations.
    looks:
      - at: Slate
        text: It gives what each kind of beast likes best. Such bait halts a pursuing animal for a round.
    also:
      - tone: grim
        text: Over the chopping block hangs a ration slate. The last line gives no weight, only the word ONE.
        looks:
          - at: Slate
            text: A bin beneath it is full of shoes.
  - name: Cage Lift
    size: [medium, large]
    furniture: [{kind: wheel, at: head}, {kind: cage, at: centre}]
    text: Ropes run from a capstan on the ${head} wall to a cage on greased rails.
    looks:
      - at: Capstan
        text: Two people can hoist the cage to the roof. Its trapdoor there is walled up.
  - name: Fighters’ Barracks
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Above each bunk in two rows is drawn a string of little animals, crossed through.
    looks:
      - at: Drawings
        text: A dot on each marks where the spear went in. The longest string has nineteen.
  - name: Beast Surgery
    furniture: [{kind: table, at: centre}]
    text: A canvas sling hangs over a slab with eight straps. The tooth pliers are as long as a leg.
    looks:
      - at: Pliers
        text: They will draw a spike or a hinge pin in one pull.
    also:
      - tone: grim
        text: Charts over a strapped slab show one beast’s forequarters and another’s hind, joined by a dotted line.
        looks:
          - at: Charts
            text: The last is marked “Lived. Asked us to stop.”
  - name: Hatchery
    size: [small, medium]
    furniture: [{kind: hearth, at: head}]
    text: Trays of sand surround a tiled stove on the ${head} wall, dented by eggs of every size.
    looks:
      - at: Trays
        text: One egg is left, a china dummy. An egg-eating beast will take it.
  - name: Stuffer’s Shop
    size: [small, medium]
    furniture: [{kind: table, at: head}]
    text: Half a zebra is stretched on a wicker frame by the ${head} bench. Glass eyes fill a bowl.
    looks:
      - at: Eyes
        text: Set in pairs in the dark, they shine back a torch like a waiting pack.
    also:
      - tone: wry
        looks:
          - at: Eyes
            text: A note says, “Never saw it alive. Have guessed at the expression.” They shine by torchlight.
  - name: Sun Furnace
    size: [medium, large]
    place: deep
    furniture: [{kind: brazier, at: centre}]
    text: Tin mirrors fan out round a fire basket, under a ceiling painted noon blue.
    looks:
      - at: Mirrors
        text: One torch in the basket lights the room like day.
  - name: Trophy Gallery
    size: [medium, large]
    furniture: [{kind: pillar, at: rows}]
    text: Horned skulls climb two rows of pillars, each with a date and a count of spears.
    looks:
      - at: Skulls
        text: The horns of the lowest unscrew, and one is bored to blow.
  - name: Betting Hall
    furniture: [{kind: table, at: head}]
    text: Painted beasts slide in grooves above the ${head} counter, with the odds pegged beside them.
    looks:
      - at: Counter
        text: A list beneath it gives the winners, dated the day before each fight.
    also:
      - tone: wry
        looks:
          - at: Counter
            text: A goose stands at two to one on. Nobody would take bets against it by the end.
  - name: Head Keeper’s Room
    size: [small]
    furniture: [{kind: bed, at: corner}]
    text: A cot stands under a board of little bells, each named for a pen.
    looks:
      - at: Bells
        text: The wires are cut but one. Tugging it rattles a bar somewhere far off.
  - name: Harness Room
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    text: Saddles hang on racks, cut for humps, for wings and for backs as wide as a table.
    looks:
      - at: Saddles
        text: The girths buckle together into ${20 ft} of strong strap.
  - name: Bear Pit
    size: [medium, large]
    furniture: [{kind: pit, at: centre}]
    text: A notched trunk rises from a railed pit, its top within a long arm of the edge.
    looks:
      - at: Pit
        text: It is ${10 ft} deep, and the trunk is an easy climb.
  - name: Mock Sea
    size: [large]
    furniture: [{kind: pool, at: centre}]
    text: A galley the size of a hay cart lists in a basin painted with waves. Its oars are bitten short.
    looks:
      - at: Galley
        text: It floats three, and its ram is padded cloth.
  - name: Losers’ Gate
    adds: dry-floor
    size: [small, medium]
    furniture: [{kind: cart, at: corner}]
    text: Drag hooks hang over a low cart. A groove in the paving has been worn by heels.
    looks:
      - at: Cart
        text: It rolls quietly on felted wheels, and carries two lying down.
    also:
      - tone: grim
        text: A low cart waits beside a mallet and a black mask. The wall is scratched, at floor level, I AM ONLY HURT.
        looks:
          - at: Mallet
            text: Its handle is notched from end to end.
  - name: Unicorn’s Stall
    adds: dry-floor
    size: [small, medium]
    place: deep
    furniture: [{kind: rack, at: head}]
    text: White tiles line a stall with a harp-shaped manger on the ${head} wall. A spiral gouge scars the ceiling.
    looks:
      - at: Manger
        text: Foul water poured in it runs out clean, a cupful a day.
    also:
      - tone: wry
        looks:
          - at: Manger
            text: Behind it are a pot of glue, a narwhal’s tooth and a very patient pony’s halter.
  - name: Doping Closet
    size: [small]
    place: hidden
    furniture: [{kind: shelf, at: walls}]
    text: Drenching horns hang from shelves of jars, marked with either an open eye or a shut one.
    looks:
      - at: Jars
        text: One shut-eye dose is left. In meat, it puts an animal to sleep in a turn, unless it saves against poison.
  - name: Private Cage
    adds: dry-floor
    size: [small, medium]
    place: hidden
    furniture: [{kind: cage, at: centre}]
    text: One armchair faces a cage hung with velvet. The carpet between them is worn through.
    looks:
      - at: Cage
        text: Inside are a comb and a child’s alphabet, with tooth marks as far as M.
    also:
      - tone: grim
        text: A velvet-hung cage holds a bed, a desk and a chair, all too low to use standing.
        looks:
          - at: Desk
            text: A letter begins, “Dear brother, I no longer want the crown.”
  - name: Scenery Dock
    size: [medium, large]
    furniture: [{kind: rack, at: walls}]
    text: Canvas jungles and a plaster mountain are stacked in racks, clawed along their lower edges.
    looks:
      - at: Canvas
        text: One flat is painted as bare stone, and hides three people at ${20 ft}.
  - name: Stud Office
    size: [small, medium]
    furniture: [{kind: desk, at: centre}]
    text: Pedigrees spill off a desk, with a tuft of fur glued beside each name.
    looks:
      - at: Pedigrees
        text: A turn’s matching names any common beast from a hair.

menagerie-caves:
  - name: Wolf Dens
    text: Burrows have been cut under a rock shelf, and fenced with stakes gnawed to the waist.
    looks:
      - at: Burrows
        text: Each holds one person, and can be attacked only from the front.
  - name: Seal Grotto
    furniture: [{kind: pool, at: centre}]
    text: A polished slide of rock runs into a pool. Fish scales glitter in every crevice.
    looks:
      - at: Slide
        text: Whoever steps on it shoots into chest-deep water.
    also:
      - tone: wry
        looks:
          - at: Slide
            text: A notice forbids it to keepers, and below that, to bishops. It ends in chest-deep water.
  - name: Ibex Crag
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}]
    text: Boulders have been piled into peaks, and their tops whitewashed for snow.
    looks:
      - at: Peaks
        text: Keepers’ footholds lead up the back of the highest, ${12 ft} above the floor.
  - name: Griffon Ledge
    size: [medium, large]
    text: A nest of fence rails overhangs the cave. A tether as thick as a wrist dangles from it.
    looks:
      - at: Nest
        text: The tether bears a climber. Inside are horseshoes and one feather ${4 ft} long.
  - name: Wintering Cave
    text: Hollows lined with bracken pock the floor, each with a slate giving a date in autumn and one in spring.
    looks:
      - at: Hollows
        text: The bracken is deep enough to hide a sleeper.
    also:
      - tone: grim
        text: Slates by the bracken-lined hollows give dates of sleeping and waking. The largest has only the first.
        looks:
          - at: Hollow
            text: Its bracken has been pushed aside from below, and is not yet dusty.
  - name: Offal Drop
    furniture: [{kind: pit, at: centre}]
    text: A greasy wooden chute leans over a natural shaft, ringed with the husks of flies.
    looks:
      - at: Shaft
        text: Ribs choke it ${15 ft} down, and break a fall.
  - name: Salt Lick
    adds: dry-floor
    furniture: [{kind: stalagmite, at: centre}]
    text: Tongues have worn a salty stalagmite as thin as a spindle. Halter rings surround it.
    looks:
      - at: Stalagmite
        text: A kick breaks off a lump that any grazing beast will follow.
  - name: Hunting Chase
    size: [medium, large]
    furniture: [{kind: stalagmite, at: scattered}]
    text: Tin leaves are wired to the stalagmites. Blunt arrows lodge among them.
    looks:
      - at: Leaves
        text: They jingle when brushed. Passing quietly takes a turn.
  - name: Tortoise Hollow
    text: Domed shells as big as shields lie on a bed of carted sand, with royal initials cut in them.
    looks:
      - at: Shells
        text: The oldest bears five reigns. Strapped on, it serves as a shield.
  - name: Wyrm’s Tether
    size: [medium, large]
    place: deep
    furniture: [{kind: boulder, at: centre}]
    text: A ship’s chain is stapled to a boulder. The rock is melted to glass in a circle around it.
    looks:
      - at: Glass
        text: It is as slick as ice. Anyone who runs on it falls.
  - name: Runaways’ Hole
    size: [small, medium]
    place: hidden
    text: Arena tunics, sewn into a tent, hang from the rock. A file lies on a half-cut collar.
    looks:
      - at: File
        text: It will cut one more iron bar, in three turns.
  - name: Night Garden
    furniture: [{kind: fungus, at: scattered}]
    text: Pale fungi were planted round a viewing rail. Red glass shades hang from the rock.
    looks:
      - at: Shades
        text: A lantern behind one lights ${10 ft}, and does not startle animals.

menagerie-anywhere:
  - name: Muzzle Store
    text: Muzzles hang from a rope in order of size, from a thimble to a coal scuttle.
    looks:
      - at: Muzzles
        text: There is one to fit any beast up to a bear.
    also:
      - tone: grim
        text: Muzzles for every snout hang from a rope. The last dozen are flat, with a space for the nose.
        looks:
          - at: Muzzles
            text: The flat ones are the most worn, and are padded against weeping.
  - name: Taming Ring
    furniture: [{kind: circle, at: centre}]
    text: Painted tubs and a charred hoop stand round a ring of sawdust.
    looks:
      - at: Hoop
        text: Its rag binding still takes a flame, and burns for a turn.
    also:
      - tone: wry
        looks:
          - at: Tubs
            text: A progress chart shows that the lion taught the tamer to fetch meat in only three days.
  - name: Fodder Loft
    text: Bales of foreign grass hang in nets, labelled with the beasts that would eat nothing else.
    looks:
      - at: Nets
        text: One cut drops a bale, which bursts into blinding dust for a round.
  - name: Net Walk
    text: Weighted nets are spread on cords overhead, their tears tagged with red wool.
    looks:
      - at: Nets
        text: One is whole, ${10 ft} across, and holds anything smaller than a pony.
    also:
      - tone: grim
        text: Catching nets hang overhead. One has been unpicked, knot by knot, and the cord wound into a tidy ball.
        looks:
          - at: Ball
            text: The work began from the inside. Grey hair is caught in every turn.
  - name: Cub Nursery
    furniture: [{kind: crates, at: corner}]
    text: Leather teats hang over a fleece-lined box. A rag lioness has lost both ears.
    looks:
      - at: Lioness
        text: It smells of milk still. Any young animal will settle against it.
    also:
      - tone: grim
        text: A fleece-lined box holds two dents, side by side. By one lies a chewed bone, and by the other a rattle.
        looks:
          - at: Box
            text: A tag reads, “Reared together, to see which takes after which.”
  - name: Beasts’ Graveyard
    furniture: [{kind: rubble, at: scattered}]
    text: Collars are buckled round the top stones of cairns, some as short as a shoe and one as long as a boat.
    looks:
      - at: Collars
        text: Each gives a name, a homeland and how many days it lived here. Few reach a hundred.
    also:
      - tone: wry
        looks:
          - at: Collars
            text: The grandest is for a parrot, “who knew too much, and said it”.
  - name: Parrot School
    text: Rows of perches face a reading stand, over a crust of old seed.
    looks:
      - at: Stand
        text: The lesson is “Long live ${founder}”. Wild birds near here still say it.
    also:
      - tone: wry
        looks:
          - at: Stand
            text: It lists words to be untaught, all learned on the day a keeper shut his thumb in a gate.
      - tone: grim
        text: Small black hoods are tied to every perch, and the reading stand lies on its face.
        looks:
          - at: Stand
            text: The last note reads, “They have all begun doing Tomas. Only his last minute.”
  - name: Branding Place
    furniture: [{kind: brazier, at: corner}]
    text: Irons ending in a crown lean in a brazier, beside a hide covered with trial marks.
    looks:
      - at: Irons
        text: They print the cipher of ${founder} on wood or leather.
  - name: Keepers’ Refuge
    furniture: [{kind: cage, at: corner}]
    text: A cage no wider than a wardrobe has its bolt on the inside. Its bars are bright with tooth marks.
    looks:
      - at: Cage
        text: It holds two, out of reach of jaws but not of spears.
    also:
      - tone: grim
        text: A keeper’s safety cage stands bolted from within. A coat has been drawn halfway out between two bars.
        looks:
          - at: Coat
            text: The gap is four fingers wide. The belt is still buckled.
  - name: Scratching Post
    furniture: [{kind: post, at: centre}]
    text: A ship’s mast, wound with rope, is shredded to well above head height.
    looks:
      - at: Mast
        text: Claw sheaths stick in it, sharp enough to cut cord.
  - name: Mouse Farm
    furniture: [{kind: barrels, at: corner}]
    text: Tin-lined tubs are joined by little ladders. A scoop is marked OWLS, SNAKES, SUNDRY.
    looks:
      - at: Tubs
        text: A wire trap in one still works, and takes its catch alive.
    also:
      - tone: wry
        looks:
          - at: Tubs
            text: The stock book starts at two, reaches nine thousand, and ends, “Send more owls.”
  - name: Spear Practice
    text: A straw boar with real tusks hangs from a swinging rope, stabbed bald behind the shoulder.
    looks:
      - at: Boar
        text: Hauled back and loosed, it knocks down whoever fails to save against paralysis.
  - name: Fighters’ Shrine
    furniture: [{kind: altar, at: head}]
    text: Claws and broken spearheads are heaped on an altar on the ${head} side, before a bear-headed doll.
    looks:
      - at: Altar
        text: Its prayer asks pardon of the beast, and a quick end for one of the two.
    also:
      - tone: grim
        text: Small bundles cover an altar on the ${head} side, each labelled KEEP THIS UNTIL TONIGHT.
        looks:
          - at: Bundles
            text: They hold spoons, locks of hair and milk teeth. There are two hundred.
  - name: Dung Yard
    adds: dry-floor
    furniture: [{kind: cart, at: corner}]
    text: Dry droppings are sorted in bins beside a barrow, and priced by the beast.
    looks:
      - at: Bins
        text: Rubbed on boots, the tiger’s makes ordinary dogs and wolves hang back for a day.
    also:
      - tone: wry
        looks:
          - at: Bins
            text: The accounts show that this was the only part of the place ever to make a profit.
  - name: Painter’s Stand
    text: An easel stands inside a ring of spikes, with a half-finished leopard on it.
    looks:
      - at: Easel
        text: Sketches behind it show how a cat’s tail moves just before the spring.
    also:
      - tone: grim
        text: Six sketches of the same beast are pinned to an easel. In each it is nearer, and in the last there are no bars.
        looks:
          - at: Sketches
            text: The sixth is finished with great care, in a different hand.
  - name: Falcon Mews
    text: Plumed hoods sit on a line of padded blocks, each with a belled strap.
    looks:
      - at: Straps
        text: Six bells come off, and would give warning on a tripwire.
  - name: Ostrich Run
    text: Wattle hurdles enclose a trodden track, snagged with grey plumes.
    looks:
      - at: Hurdles
        text: Each is ${6 ft} long, and serves as a ladder or a stretcher.
    also:
      - tone: wry
        looks:
          - at: Hurdles
            text: A list of things recovered from the birds includes nine keys, a trowel and the previous list.
  - name: Bait Pen
    text: Short tethers are pegged in a row, each ending in a goat’s bell.
    looks:
      - at: Bells
        text: Ringing one brings a check for wandering monsters.
    also:
      - tone: grim
        text: Goat tethers are pegged in a row. Beside the last, someone has scratched a game of noughts and crosses, playing both sides.
        looks:
          - at: Tether
            text: Its loop is the size of an ankle.
  - name: Grooming Bay
    furniture: [{kind: barrels, at: corner}]
    text: Brushes on ${10 ft} handles stand in a tub, matted with striped hair.
    looks:
      - at: Brushes
        text: The heads pull off, leaving three sound poles.
  - name: Parade Store
    furniture: [{kind: cart, at: centre}]
    text: A shell-shaped chariot trails harness for twelve stags. Its paper roses have gone brown.
    looks:
      - at: Chariot
        text: It still rolls, and gives cover to two crouching.
  - name: Call Room
    text: Reed pipes and gourds dangle on strings, each painted with the animal that it mimics.
    looks:
      - at: Pipes
        text: The lion’s gourd works. Its roar carries ${120 ft}.
    also:
      - tone: grim
        text: Hunters’ calls dangle on strings, each painted with its quarry. One shows a woman with a lantern.
        looks:
          - at: Call
            text: Blown, it makes the sound of a lost child.
  - name: Desert Garden
    text: Red sand has been raked into dunes round a tin palm. A camel’s saddle is half buried.
    looks:
      - at: Sand
        text: It holds tracks well, and shows what has crossed in the last week.
  - name: Moth Garden
    text: Gauze tents sag from hoops, and blue wings lie under them like fallen petals.
    looks:
      - at: Gauze
        text: Wrapped over a hat, it keeps off any biting swarm.
  - name: Padding Store
    furniture: [{kind: rack, at: head}]
    text: Quilted suits as thick as mattresses hang on the ${head} side, leaking wool from the forearms.
    looks:
      - at: Suits
        text: One is whole. It halves damage from bites, and halves its wearer’s speed.
  - name: Champion’s Pen
    adds: dry-floor
    furniture: [{kind: statue, at: head}]
    text: Withered wreaths are stacked on the horns of a wooden bull on the ${head} side.
    looks:
      - at: Bull
        text: Its plaque counts thirty-one victories, and nine years at grass afterwards.
  - name: Pacing Cage
    adds: dry-floor
    furniture: [{kind: cage, at: centre}]
    text: Inside a round cage, a figure of eight is worn ankle-deep into the ground.
    looks:
      - at: Cage
        text: The gate is seized open. A little oil frees it to shut and latch.
    also:
      - tone: grim
        text: A figure of eight is worn deep inside a round cage. A second has been worn round the outside, by something with a longer stride.
        looks:
          - at: Tracks
            text: The inner one ends at the very centre, in a hollow where the tiger lay flat.
  - name: Trappers’ Camp
    furniture: [{kind: crates, at: corner}]
    text: Snowshoes and sun hats are piled on a trunk, under a hide painted with routes.
    looks:
      - at: Hide
        text: It shows how to rig a snare. With a rope, that takes one turn.
  - name: Viewing Walk
    furniture: [{kind: bench, at: corner}]
    text: A cushioned seat faces a rope barrier. Little tongs for offering titbits hang along it.
    looks:
      - at: Tongs
        text: They reach ${3 ft}, and will lift a key.
    also:
      - tone: wry
        looks:
          - at: Tongs
            text: A sign asks guests who lose a finger not to ask for it back.
  - name: Watering Place
    furniture: [{kind: pool, at: corner}]
    text: Troughs step down at five heights into a basin, the topmost far above a rider’s head.
    looks:
      - at: Troughs
        text: The highest would hide a person lying flat. Its spout is a foothold.
  - name: Venom Table
    furniture: [{kind: table, at: corner}]
    text: Forked sticks lie by cups capped with bladder, each pricked in pairs.
    looks:
      - at: Cups
        text: The crust in them is harmless now. A fork pins a snake at ${4 ft}.
  - name: Basilisk Screen
    text: Angled mirrors lead round a leather screen. Stone mice are scattered at its foot.
    looks:
      - at: Mirrors
        text: One comes off its pole, and shows what is round a corner.
    also:
      - tone: grim
        text: A stone child stands on tiptoe at a leather screen, with one eye to a tear in it.
        looks:
          - at: Child
            text: Someone has put a real scarf on it, and replaced the scarf many times.

menagerie-motifs:
  - name: Red paws
    answer: The keepers stencilled paws along their escape routes. The toes point the shortest way towards an exit from the level.
    details:
      - text: A red paw is stencilled at knee height.
        at: Paw
        look: Its toes point towards the way off this level.
      - text: Three painted paw marks run slantwise up the wall.
        at: Paw marks
        look: They lean towards the nearest way out.
      - text: Real claws have raked across a red stencil of a paw.
        at: Stencil
        look: Enough is left to show the direction of escape.
      - text: A tin stencil of a paw lies by a dried paint pot.
        look: The mark above it is half done, but points true.
      - text: The word RUN is lettered under a scarlet paw.
        look: Following the toes leads towards an exit.
  - name: Keepers’ whistle
    answer: Three falling notes meant “stand” to every beast here, and their descendants know it. Once a day, whistling them makes an ordinary animal hesitate for a round.
    details:
      - text: A bone whistle hangs from a nail by a bootlace.
        at: Whistle
        look: It plays three falling notes, the call to stand.
      - text: Three descending dots are chalked beside a drawing of a seated lion.
        at: Dots
        look: They are a tune, and can be whistled.
      - text: A draught draws three notes from a reed wedged in a crack.
        look: A keeper tuned it, to calm the beasts at night.
      - text: Half-carved whistles are scattered among bone shavings.
        look: One is finished, and sounds the keepers’ call.
      - text: A painted keeper purses his lips at a kneeling bull.
        look: Three notes step down from his mouth.
  - name: Empty collars
    tone: grim
    answer: One beast was never seen, only collared, and it slipped every collar. It still walks here and harms no one who leaves meat; otherwise a ration vanishes from a pack at each rest.
    details:
      - text: A buckled collar lies at the end of a chain, still warm.
        at: Collar
        look: It has never been undone. Meat left here goes when no one looks.
      - text: A leash stands out taut from its ring, then drops.
        at: Leash
        look: The collar on it is wet inside.
      - text: A spiked collar rocks gently on the ground.
        at: Collar
        look: It stops when food is put down.
      - text: Five collars hang in a row, each larger than the last.
        look: All bear the same number, and dates a month apart.
      - text: Breath mists the name plate of an empty collar.
        look: The plate says only FEED IT.
  - name: The Admiral
    tone: wry
    answer: An ape called the Admiral escaped 214 times, and hid a tool wherever it might be wanted. Each of his caches holds a bent wire, good for one extra try at a lock.
    details:
      - text: A notice reads, DO NOT LEND THE ADMIRAL ANYTHING.
        look: A bent wire is tucked behind it.
      - text: A very small cocked hat hangs out of reach.
        look: There is a lockpick in the band.
      - text: DAYS SINCE THE APE GOT OUT, says a slate, over a much-rubbed nought.
        at: Slate
        look: The slate hangs on one of his wires.
      - text: A straw dummy of an ape lies tucked under a blanket.
        at: Dummy
        look: It fooled the night keeper for a week. Its spine is wire.
      - text: Seven open padlocks are arranged round a fig stalk.
        look: The Admiral left his wire in the last.

menagerie-prizes:
  - needs: captives
    name: the nursing collar of ${founder}
    short: the collar
    story: It let keepers lend their strength to a sick cub. ${capital founder} found that it would feed a ruler just as well.
    use: Once a day it passes up to 1d6 hit points from its willing wearer to a person or beast touched.
  - needs: debt
    name: the meat tally of ${founder}
    short: the tally
    story: The villages swore to feed the beasts of ${founder} for ever, so long as none got out. No one wrote down what they should be fed on.
    use: Once a month, a debtor who has freely notched it cannot eat until the debt is paid or a day has passed.
  - needs: flood
    name: the arena conch of ${founder}
    short: the conch
    story: Hung in a basin, it filled the arena for sea fights. A slave stood by to lift it out in time.
    use: Once a day it pours enough water for six people and their mounts.
  - needs: haunting
    name: the leopard bell of ${founder}
    short: the bell
    story: It vanished from a favourite’s neck, and ${founder} sent a cage boy to the arena for it. It was found in the leopard’s straw.
    use: It rings by itself when unquiet dead come within ${60 ft}.
  - needs: host
    name: the triple yoke of ${founder}
    short: the yoke
    story: Under it a lion, a bull and a wolf drew the chariot of ${founder}. Any who swear on it pull together, whatever they feel.
    use: Once a week, two beasts touched with it keep the peace with each other for a day.
  - needs: hunt
    name: the branding iron of ${founder}
    short: the iron
    story: ${capital founder} had it forged so that no beast could stay lost. It marks from afar, and leans towards what it has marked.
    use: Once a week it marks a creature in sight, and points to it for a day.
  - needs: impostor
    name: the feeding mask of ${founder}
    short: the mask
    story: Keepers wore it so that the beasts would love only ${founder}. It deceives people just as well.
    use: Once a week, an animal takes the wearer for its master for a turn.
  - needs: plague
    name: the blue bezoar of ${founder}
    short: the bezoar
    story: It was cut from a beast that outlived every sickness in the pens. All of them are still in it.
    use: Once a week, held in the mouth, it gives a second save against a poison.
  - needs: race
    name: the ivory goad of ${founder}
    short: the goad
    story: No beast could refuse it. ${capital founder} saw a courtier kneel at its touch, and put it under wards that night.
    use: Once a week, an animal touched obeys one word, unless it saves against spells.
  - needs: rite
    name: the naming drum of ${founder}
    short: the drum
    story: Each new beast’s name was sung over it, and the beast came tame. ${capital founder} forbade the keepers to speak one another’s names near it.
    use: Once a week, it calls a named tame animal from up to a day’s walk away.
  - needs: sleeper
    name: the feeding gong of ${founder}
    short: the gong
    story: The greatest prize of ${founder} arrived asleep, on forty wagons. This was cast to call it to its first meal, and no one dared.
    use: Once a day, a tap on it wakes every sleeper within ${60 ft}, hungry.
  - needs: theft
    name: the boundary stake of ${founder}
    short: the stake
    story: Nothing harmful could pass it, so the royal lawn needed no bars. A keeper set it in a wayside shrine, and it has fenced the district since.
    use: Whoever returns it may take a splinter each month. Planted, that keeps beasts from a camp for one night.
