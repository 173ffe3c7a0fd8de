library-founder:
  - Archivist Nerys Pellam
  - Magister Odo Farthing
  - Doctor Ilvane Sarn
  - Provost Hesper Gaunt
  - Chancellor Tobit Wrenn
  - Lector Ambrose Kell
  - Dame Philippa Orrery
  - Rector Casimir Thole
  - Keeper Jessamy Voss
  - Master Eudo Brack
  - Curator Linnet Ashgrove
  - Regent Soren Maddox

library-title:
  - The Index of ${founder}
  - The Errata of ${founder}
  - Bequest of ${founder}
  - The ${library-epithet} ${library-house}
  - Keepers of the ${library-epithet} ${library-house}
  - The ${library-house} of Last Words
  - Silence in the ${library-house}
  - Long Overdue
  - Nine Miles of Shelves
  - What the Margins Said
  - The Chained Word
  - Here the Manuscript Ends

library-epithet:
  - Unread
  - Chained
  - Whispering
  - Boundless
  - Mouldering
  - Inkstained

library-house:
  - Archive
  - Library
  - Athenaeum
  - Stacks

library-founding:
  - ${founder} saw three great libraries burn in a single war, and resolved that the fourth should lie beyond the reach
    of torches. Mule trains brought books to the diggings for thirty years.
  - ${founder} held the toll on a busy road and took payment only in writing. Every traveller’s books, letters and
    laundry lists were copied, and the copies were what they got back.
  - Having lost an argument for want of a reference, ${founder} set out to own every book there was. The collection
    filled a house, then its cellars, then the hill beneath.
  - A nervous king ordered all dangerous books to be put under the ground, and gave the task to ${founder}. The order
    was obeyed to the letter, with shelving and a catalogue.

library-fall:
  - story: A bequest arrived with a pale grub in its bindings that ate ink and left the page. The librarians fought it
      with smoke and poison, then tried to learn the collection by heart. When the last worthwhile book went blank they
      walked out, still reciting, and the grubs starved.
    traces:
      - name: Paper-Strewn ${room}
        text: Loose pages lie in drifts, ruled and dented by the pen, without a speck of ink on them.
      - name: Nibbled ${room}
        text: A painted inscription has been eaten off the wall, leaving a fine wandering track from each letter to the
          next.
      - name: Fumigated ${room}
        text: Pans of burnt sulphur stand about, and the roof is stained yellow. Small pale husks lie around each
          pan.
      - name: Chiselled ${room}
        text: Part of a poem has been hacked into the wall in great haste, headed “They cannot eat this”.
      - name: Allotted ${room}
        built: true
        text: A roster scratched in the plaster gives each librarian forty books to memorise. The cook has been given
          geometry.
      - name: Baited ${room}
        text: Saucers stand along the walls, each with a crust of ink in the middle and a ring of glue around it, thick
          with dead grubs.
      - name: Condemned ${room}
        text: The lid of a packing case is nailed up as evidence. Its brand reads “A gift, from a fellow collector”, and
          it is riddled from the inside.
      - name: Speckled ${room}
        text: Black droppings as fine as pepper lie over everything. Wetted, they make perfectly good ink.
      - name: Knotted ${room}
        text: Hundreds of knotted strings hang overhead, the start of an attempt to copy an encyclopaedia without
          ink.
  - story: A junior cataloguer, checking a spelling, read aloud from a book that was shelved with its covers nailed
      shut. The wind that it named came at once, and blew through the library for a year and a day. The staff left on
      their hands and knees.
    traces:
      - name: Plastered ${room}
        built: true
        text: Pages are stuck flat to one wall, a hundred deep and as hard as board. The opposite wall is bare.
      - name: Scoured ${room}
        text: Every edge that faces one way has been worn round, as if by a century of desert weather.
      - name: Roped ${room}
        text: A handline runs along the wall at knee height, pegged every few feet. Shreds of scholars’ gowns are
          twisted about it.
      - name: Quilled ${room}
        built: true
        text: Pens stick out of the plaster like arrows, all at the same angle, some buried to the feather.
      - name: Streaked ${room}
        text: Ink has run across the walls in long, perfectly level lines.
      - name: Littered ${room}
        text: Boots with flatirons strapped to the soles lie about, along with a scholar’s cap fitted with a chinstrap.
      - name: Draughty ${room}
        text: A last scrap of wind circles here, turning over the same leaf of paper.
        looks:
          - at: Paper
            text: 'It is a cataloguer’s query slip: “Nailed book, line one. How is this pronounced? Will try.”'
      - name: Chalked ${room}
        text: 'A conversation is chalked near the floor: “CAN’T HEAR YOU.” “I SAID, WHO READ IT OUT?” “THE NEW BOY.”'
      - name: Splintered ${room}
        text: Half a book cover is embedded in the roof, bristling with bent nails. It is stamped NOT TO BE READ
          ALOUD.
  - story: A new queen learned that one book in the library proved her grandfather a usurper, but not which book. Her
      censors came to find it, and after six years of reading lost patience and began to burn. The librarians smuggled
      out what they could under their gowns.
    traces:
      - name: Censored ${room}
        text: Every inscription here has had its names and dates painted out with neat black bars.
      - name: Ashen ${room}
        text: Flakes of burnt paper lie heaped against the walls. On a few, lines of a family tree still shine grey on
          black.
      - name: Sealed ${room}
        text: Red tape is stretched across everything that could be opened, fixed with a queen’s seal and the word READ.
      - name: Placarded ${room}
        text: A royal notice offers a pardon to whoever names “the volume concerning Our grandfather”. Someone has added
          a shelf mark, which is for a book on pigs.
      - name: Chalk-Marked ${room}
        text: A censor’s count of books examined covers one wall. It runs neatly for six years, then ends in a stab
          mark.
      - name: Gutted ${room}
        text: Empty bindings lie in stacks. Beside them are needles, thread and a gown with page-sized pockets half sewn
          into its lining.
      - name: Sooty ${room}
        text: A bonfire has blackened the roof. Book clasps lie in a ring beneath, with a rake that bears the royal
          badge.
      - name: Daubed ${room}
        text: THE KING WAS THE GROOM’S SON is written on the wall. It has been whitewashed three times, and shows
          through.
      - name: Chain-Hung ${room}
        text: A book chain has been refitted with a wrist cuff. Beside it is scratched “Asked again which book. Referred
          them to the catalogue.”

library-approach:
  - Stone owls line a cart track up the hill, each with a letter of the alphabet on its breast. The track gives out at
    Q.
  - The stream below the ridge runs faintly black, and stains the legs of the sheep. Oaks planted for their galls stand
    in ranks above it.
  - A cliff has been carved into the spines of books, each as tall as a house. One volume has fallen, and a shepherd
    keeps hurdles under it.
  - Louvred air towers stand about the moor, breathing out a smell of old leather. Every bird’s nest for a mile is lined
    with scraps of handwriting.

library-levels:
  - The Closed Stacks
  - The Copyists’ Range
  - The Halls of History
  - The Uncatalogued Vaults
  - The Readers’ Galleries
  - The Natural Philosophy Wing
  - The Appendices
  - The Halls of Dead Tongues

library-hook:
  - A magistrate has inherited a library book two centuries overdue, and cannot sleep for thinking of it. She offers 50
    gp to have it left in the ${room} and the date written down before witnesses.
  - A scholar’s life’s work depends on the ${room} being exactly as long as ${founder} claimed. He will translate
    anything, free, for whoever takes a knotted cord and measures it.
  - The college grants its doctorate only to a thesis read aloud in the ${room}, and has therefore had no doctors for
    generations. An elderly student offers 70 gp to have hers read there by proxy.
  - A bookseller means to float a company to salvage the library, and needs a sworn report on the state of the ${room}.
    He offers a mule, a tent and the pick of his maps.

library-caves:
  - name: Overflow Stacks
    size: [medium, large]
    furniture: [{kind: crates, at: scattered}]
    text: Crates of books stand wherever the rock is level, marked “Temporary”. Flowstone has grown over the oldest and
      sealed them shut.
    looks:
      - at: Crates
        text: All hold the same work, the collected verse of ${founder}, with its pages uncut.
  - name: Pulping Cave
    size: [medium, large]
    furniture: [{kind: pool, at: centre}, {kind: rack, at: walls}]
    text: A natural basin is choked with grey rag pulp. Racks of wire paper moulds lean against the rock around it.
    looks:
      - at: Moulds
        text: Each bears the library’s owl watermark, and would serve as a fine sieve.
  - name: Ink Beds
    furniture: [{kind: fungus, at: scattered}]
    text: Shaggy toadstools sprout from mounds of rotted offcuts, dissolving at the rims. Little funnels and bottles are
      set beneath them.
    looks:
      - at: Toadstools
        text: A handful, crushed, gives enough black ink for a map. It stinks of fish for a week.
  - name: Shouting Cave
    size: [small, medium]
    furniture: [{kind: boulder, at: centre}]
    text: A boulder in the middle is wrapped in burst quilting. A painted board reads “Staff only. Five minutes each.”
    looks:
      - at: Board
        text: Below is a list of readers’ names, with a tally of how often each was screamed here.
  - name: Painted Source
    size: [medium, large]
    furniture: [{kind: bench, at: head}]
    text: Ochre hunters chase elk across the ${head} side, facing a scholar’s plank bench. A shelf mark has been painted
      neatly on every elk.
    looks:
      - at: Hunters
        text: One points back over a shoulder in alarm. A label there says “Continued on next cave”.
  - name: Tablet Dump
    furniture: [{kind: rubble, at: scattered}]
    text: Clay tablets lie in heaps, too heavy to shelve and too old to throw away. Wedge-shaped writing covers every
      one.
    looks:
      - at: Tablets
        text: One has a translation tied on. It is a complaint about a late delivery of clay.
  - name: Grave of Books
    size: [small, medium]
    furniture: [{kind: pit, at: centre}]
    text: Worn-out books have been laid in a natural pit, each in a linen wrapper. Small slate headstones ring the edge.
    looks:
      - at: Headstones
        text: They give a title and a cause of death, such as “Bath”, “Dog” or “Lent to a friend”.
  - name: Pounce Quarry
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}, {kind: cart, at: corner}]
    text: Boulders of soft white stone have been rasped hollow for powder to blot ink. A handcart stands to one side,
      full of it.
    looks:
      - at: Handcart
        text: The powder soaks up oil or grease at once, and takes a perfect footprint.

library-rooms:
  - name: Oath Lobby
    size: [small, medium]
    place: entrance
    furniture: [{kind: altar, at: head}]
    text: A stone book lies open on a plinth at the ${head} wall, with a hand-shaped hollow worn in one page.
    looks:
      - at: Book
        text: Readers swore on it to bring in no flame, cheese or opinions of their own.
  - name: Returns Desk
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: head}, {kind: cart, at: corner}]
    text: A high counter on the ${head} wall stands under a painted scale of fines. A book barrow waits to one side.
    looks:
      - at: Fines
        text: They rise from a penny for a day to “the borrower, bound in calf” for ten years.
  - name: Catalogue Hall
    size: [large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: shelf, at: walls}]
    text: Lettered pillars stand in rows, and cabinets of tiny drawers climb the walls. Each drawer holds slips of horn
      threaded on a rod.
    looks:
      - at: Drawers
        text: Books are filed by their last word. “End” takes up an entire wall.
  - name: Hand Laver
    size: [small]
    place: entrance
    furniture: [{kind: fountain, at: head}]
    text: A basin on the ${head} wall is carved as a frowning owl. Cotton gloves hang on either side, pegged in pairs.
    looks:
      - at: Gloves
        text: Ten pairs are whole. They were inspected on leaving, and have numbers inked on the thumbs.
  - name: Donors’ Hall
    size: [medium, large]
    place: entrance
    furniture: [{kind: statue, at: walls}]
    text: Statues of benefactors line the walls, sized according to their gifts. The largest stoops under the ceiling,
      and the smallest would fit a boot.
    looks:
      - at: Statues
        text: The heads lift off their pegs, so that a lapsed donor could be cheaply replaced.
  - name: Accessions Bay
    size: [medium, large]
    place: entrance
    furniture: [{kind: crates, at: scattered}, {kind: table, at: centre}]
    text: Packing cases stand about a sorting table, most of them still corded. An iron stamp hangs over it on a spring.
    looks:
      - at: Stamp
        text: It embosses PROPERTY OF THE LIBRARY into paper, leather or soft wood.
      - at: Cases
        text: The cords come to ${50 ft} of sound rope. The contents are sermons.
  - name: Great Reading Room
    size: [large]
    furniture: [{kind: table, at: rows}, {kind: throne, at: head}]
    text: Rows of desks lie under the eye of an invigilator’s high chair at the ${head} wall. SILENCE is inlaid overhead
      in nine languages.
    looks:
      - at: Chair
        text: A pedal sends a loud hiss from a pipe beside whichever desk is chosen on a dial.
  - name: Chained Stacks
    size: [medium, large]
    furniture: [{kind: shelf, at: rows}]
    text: Bookcases stand in rows, their volumes tethered by chains. Most have rotted out of their covers, leaving the
      boards to dangle.
    looks:
      - at: Chains
        text: Each is ${3 ft} long, and they clip together. A turn’s work yields ${30 ft}.
  - name: Bindery
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: rack, at: head}]
    text: A screw press is bolted to the workbench in the middle. Awls and bone folders fill a rack on the ${head} wall.
    looks:
      - at: Press
        text: It still turns, and would crack a padlock or hold a limb very firmly.
      - at: Rack
        text: A cake of hide glue needs only warming to be usable.
  - name: Ink Kitchen
    size: [small, medium]
    furniture: [{kind: cauldron, at: centre}, {kind: shelf, at: walls}]
    text: A cauldron glazed black inside stands among shelves of oak galls, gum and rusty nails. Test strokes cover the
      plaster.
    looks:
      - at: Shelves
        text: One bottle, labelled “For promises”, holds ink that fades completely in a day.
  - name: Map Room
    size: [medium, large]
    furniture: [{kind: table, at: centre}, {kind: rack, at: walls}]
    text: Racks of split map cases surround a table modelled as the known world, with plaster mountains and seas of blue
      wax.
    looks:
      - at: Table
        text: An island has been added in different plaster, then removed, then put back with a question mark.
  - name: Scholar’s Carrel
    size: [small]
    furniture: [{kind: table, at: head}]
    text: A desk on the ${head} wall is walled in with notes. A cord hangs above it, for tying up the hair of a nodding
      reader.
    looks:
      - at: Notes
        text: They are forty years of drafts of one opening sentence. The last is the same as the first.
  - name: Book Wheel
    size: [small, medium]
    furniture: [{kind: wheel, at: centre}]
    text: An upright wheel taller than a person carries a dozen sloping trays, geared to stay level as it turns.
    looks:
      - at: Wheel
        text: It spins at a touch, and nothing put on a tray spills. The books left there all contradict each other.
  - name: Copying Hall
    size: [medium, large]
    furniture: [{kind: table, at: rows}, {kind: dais, at: head}]
    text: Copyists’ desks face a platform at the ${head} wall, where one voice dictated to them all. Their last sheets
      are still in place.
    looks:
      - at: Sheets
        text: The text worsens with distance. “The king’s peace” has become “the king’s geese” by the back row.
  - name: Disputation Hall
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: circle, at: centre}, {kind: bench, at: walls}]
    text: Benches behind the pillars overlook a ring inlaid in the floor, half white and half red. Chips in the stone
      suggest thrown inkwells.
    looks:
      - at: Ring
        text: Anyone in the white half feels a mild urge to contradict anyone in the red.
  - name: Scroll Loft
    size: [medium, large]
    furniture: [{kind: shelf, at: walls}]
    text: Diamond-shaped pigeonholes cover the walls, with a wooden tag hanging from each. The scrolls within have
      slumped to brown flakes.
    looks:
      - at: Pigeonholes
        text: A few hold empty leather tubes with tight caps, still proof against water.
  - name: Palimpsest Room
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: Pumice blocks and bowls of soured milk cover a table where old books were scraped clean for reuse. One skin is
      half done.
    looks:
      - at: Skin
        text: The last copy of a great tragedy was making way for a list of shelf brackets.
  - name: Translators’ Room
    size: [medium]
    furniture: [{kind: table, at: scattered}]
    text: Desks stand back to back at odd angles, joined by strings along which slips of paper were pegged and passed.
    looks:
      - at: Slips
        text: They make a phrase list for goblin, good for “surrender”, “how much” and “that is not mine”.
  - name: Mousers’ Lodge
    size: [small]
    furniture: [{kind: shelf, at: walls}]
    text: Padded shelves climb the walls, set out with saucers and nameplates. The plaster below is shredded to knee
      height.
    looks:
      - at: Nameplates
        text: The cats held academic rank. One rose to Deputy Librarian, and a memorandum complains of it.
  - name: Lamp Room
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    text: Racks hold readers’ lanterns, each caged in wire gauze and padlocked so that the flame could never reach a
      page.
    looks:
      - at: Lanterns
        text: One still works. It will not set anything alight, even if dropped in straw.
  - name: Book Hospital
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: Damaged volumes lie on a padded table, splinted and bandaged in linen. A chart hangs from each.
    looks:
      - at: Table
        text: Its drawer holds tweezers, silk thread and curved needles, just as good for stitching people.
  - name: Orrery Hall
    size: [large]
    furniture: [{kind: wheel, at: centre}, {kind: pillar, at: rows}]
    text: Wooden planets on iron arms spread from a great geared wheel, barely clearing the rows of pillars.
    looks:
      - at: Wheel
        text: Cranking it sweeps the planets round at head height. There is one more than astronomers know of.
  - name: Hall of Alphabets
    size: [medium, large]
    furniture: [{kind: pillar, at: rows}]
    text: Rows of pillars are carved from top to bottom, each in a different script and each starting with the same
      picture of a dog.
    looks:
      - at: Pillars
        text: All tell one story. Rubbings would let a patient reader puzzle out short inscriptions in most old tongues.
  - name: Specimen Cabinet
    size: [small, medium]
    furniture: [{kind: shelf, at: walls}]
    text: 'Shelves hold the books that are not paper: notched sticks, knotted cords, inscribed shoulder blades and a
      lettered tortoise shell.'
    looks:
      - at: Shell
        text: It is a love letter. The label says that it took eleven years to arrive.
  - name: Rolling Stacks
    size: [medium, large]
    furniture: [{kind: shelf, at: rows}, {kind: wheel, at: head}]
    text: Tall bookcases stand in rows on iron rails, linked by chains to a winding wheel on the ${head} wall.
    looks:
      - at: Wheel
        text: It slowly closes up the gaps between the cases. A notice says “Call out first”.
  - name: Pen Cuttery
    size: [small]
    furniture: [{kind: table, at: head}, {kind: barrels, at: corner}]
    text: Goose quills fill casks to one side. A workbench at the ${head} wall has a tray of sand for hardening them.
    looks:
      - at: Workbench
        text: A tiny, very sharp knife is stuck in it, beside a box marked “Left-handed, from the right wing”.
  - name: Memory Theatre
    size: [medium, large]
    furniture: [{kind: statue, at: walls}, {kind: dais, at: centre}]
    text: 'Absurd statues line the walls around a low platform: a bishop on a lobster, a weeping cheese, a king with a
      kettle for a head.'
    looks:
      - at: Platform
        text: A list recited here, one item to each statue, is remembered perfectly for a month.
  - name: Master Index
    size: [large]
    place: deep
    furniture: [{kind: pillar, at: rows}, {kind: table, at: centre}]
    text: Coloured threads run from pillar to pillar overhead, thousands of them, and gather at one vast book on a
      central desk.
    looks:
      - at: Book
        text: It is the index to the indexes. Its entry for itself reads “Missing”.
      - at: Threads
        text: Each joins two subjects. Plucking “Death” makes “Taxes” quiver.
  - name: Librarian’s Study
    size: [small, medium]
    place: deep
    furniture: [{kind: table, at: head}, {kind: throne, at: centre}]
    text: A deep armchair has its back to the desk on the ${head} wall, where unanswered letters stand on a spike as
      long as a spear.
    looks:
      - at: Armchair
        text: Down the side is a cheap romance about pirates, read almost to pieces.
      - at: Spike
        text: It unscrews, and would do as a spear at need.
  - name: Restricted Press
    size: [medium, large]
    place: deep
    furniture: [{kind: cage, at: walls}]
    text: Iron cages line the walls, each built for a single book. All are empty, and some have their bars bent
      outwards.
    looks:
      - at: Cages
        text: Their labels give handling advice, such as “Use tongs” and “Do not agree with it”.
  - name: Founder’s Shelf
    size: [medium, large]
    place: deep
    furniture: [{kind: tomb, at: head}, {kind: shelf, at: walls}]
    text: The tomb of ${founder} stands upright at the ${head} wall, carved as a book. Shelves of lesser librarians’
      urns run on either side.
    looks:
      - at: Tomb
        text: A lending slip is pasted to it. It has been stamped out once, and back in.
  - name: Hall of Prophecies
    size: [large]
    place: deep
    furniture: [{kind: shelf, at: rows}, {kind: brazier, at: centre}]
    text: Rows of bookcases are labelled Fulfilled, Pending and Wrong. A cold brazier stands among them for the ones
      that came too close.
    looks:
      - at: Bookcases
        text: One scrap under Pending gives the number of the party, and says that they will read it.
  - name: Unwritten Collection
    size: [medium, large]
    place: deep
    furniture: [{kind: shelf, at: walls}, {kind: statue, at: centre}]
    text: Spotless empty shelves surround a statue of a muse with folded arms. They are labelled for books that authors
      promised and never delivered.
    looks:
      - at: Shelves
        text: Space is reserved in the name of one of the party, about a hand’s breadth.
  - name: Chronicle Room
    size: [small, medium]
    place: deep
    furniture: [{kind: table, at: centre}]
    text: A single roll of paper winds between spindles on a desk, recording each day in the library. Most entries read
      “Quiet”.
    looks:
      - at: Roll
        text: Wound back, it notes a knocking under the floor every year on the same date.
  - name: Forger’s Nook
    size: [small]
    place: hidden
    furniture: [{kind: table, at: head}, {kind: hearth, at: corner}]
    text: A desk on the ${head} wall is covered in practice signatures of dead sages. To one side, a little stove served
      for smoking new pages brown.
    looks:
      - at: Desk
        text: A list shows which of the library’s treasures were made here. It is most of them.
  - name: Stolen Stacks
    size: [small, medium]
    place: hidden
    furniture: [{kind: shelf, at: walls}]
    text: Shelves of mildewed books bear the stamps of other libraries, half scraped off. A coat with enormous inner
      pockets hangs among them.
    looks:
      - at: Coat
        text: It still fits most people, and hides ${20 lb} of flat goods without a bulge.
  - name: Secret Press
    size: [small, medium]
    place: hidden
    furniture: [{kind: table, at: centre}, {kind: rack, at: walls}]
    text: A printing press stands on a bed of felt, among racks of wooden type. Its last handbill is headed “Let Anyone
      Read”.
    looks:
      - at: Press
        text: It works. With ink and an hour, it turns out a hundred copies of a short notice.
  - name: Stowaway’s Den
    size: [small]
    place: hidden
    furniture: [{kind: bed, at: corner}]
    text: A bed built of dictionaries lies to one side, under a blanket of sewn bookmarks. Apple cores are ranged along
      its edge.
    looks:
      - at: Bed
        text: A reader’s ticket tucked in it was good for one afternoon. The diary beside it covers nineteen years.
