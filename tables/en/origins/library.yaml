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
  - text: The Errata of ${founder}
    tone: wry
  - Bequest of ${founder}
  - The ${library-epithet} ${library-house}
  - Keepers of the ${library-epithet} ${library-house}
  - text: The ${library-house} of Last Words
    tone: grim
  - Silence in the ${library-house}
  - text: Long Overdue
    tone: wry
  - Nine Miles of Shelves
  - What the Margins Said
  - The Chained Word
  - text: Here the Manuscript Ends
    tone: grim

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
  - text: ${founder} held the toll on a busy road and took payment only in writing. Every traveller’s books, letters and
      laundry lists were copied, and the copies were what they got back.
    tone: wry
  - text: Having lost an argument for want of a reference, ${founder} set out to own every book there was. The
      collection filled a house, then its cellars, then the hill beneath.
    tone: wry
  - text: A nervous king ordered all dangerous books to be put under the ground, and gave the task to ${founder}. The
      order was obeyed to the letter, with shelving and a catalogue.
    tone: wry
  - When the last speaker of a great language died, ${founder} vowed that no other should go unrecorded. Scribes were
    sent to every country, and a dry hill was hollowed for what they brought back.
  - Five kingdoms at peace agreed to keep their treaties and chronicles where none of them could alter a line.
    ${capital founder} was given the keys, and scholars came to settle round the shelves.
  - text: ${capital founder} owned one book that could be neither burnt nor safely left alone. A million others were
      gathered and shelved around it, so that nobody would ever find it by chance.
    tone: grim

library-fall:
  - story: A bequest arrived with a pale grub in its bindings that ate ink and left the page. The librarians fought it
      with smoke and poison, then tried to learn the collection by heart. When the last worthwhile book went blank they
      walked out, still reciting, and the grubs starved.
    traces:
      - name: Paper-Strewn ${room}
        text: Loose pages lie in drifts, ruled and dented by the pen, without a speck of ink on them.
      - name: Nibbled ${room}
        text: A painted inscription has been eaten off the wall, leaving a fine wandering track from each letter to the next.
      - name: Fumigated ${room}
        text: Pans of burnt sulphur stand about, and the roof is stained yellow. Small pale husks lie around each pan.
      - name: Chiselled ${room}
        text: Part of a poem has been hacked into the wall in great haste, headed “They cannot eat this”.
      - name: Allotted ${room}
        tone: wry
        built: true
        text: A roster scratched in the plaster gives each librarian forty books to memorise. The cook has been given geometry.
      - name: Baited ${room}
        text: Saucers stand along the walls, each with a crust of ink in the middle and a ring of glue around it, thick
          with dead grubs.
      - name: Condemned ${room}
        tone: wry
        text: The lid of a packing case is nailed up as evidence. Its brand reads “A gift, from a fellow collector”, and
          it is riddled from the inside.
      - name: Speckled ${room}
        text: Black droppings as fine as pepper lie over everything. Wetted, they make perfectly good ink.
      - name: Knotted ${room}
        text: Hundreds of knotted strings hang overhead, the start of an attempt to copy an encyclopaedia without ink.
      - name: Stool-Lined ${room}
        text: Stools stand in pairs, knee to knee, where one recited and another checked. A blank book lies by each.
  - story: A junior cataloguer, checking a spelling, read aloud from a book that was shelved with its covers nailed
      shut. The wind that it named came at once, and blew through the library for a year and a day. The staff left on
      their hands and knees.
    tone: wry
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
            text: "It is a cataloguer’s query slip: “Nailed book, line one. How is this pronounced? Will try.”"
      - name: Chalked ${room}
        text: "A conversation is chalked near the floor: “CAN’T HEAR YOU.” “I SAID, WHO READ IT OUT?” “THE NEW BOY.”"
      - name: Splintered ${room}
        text: Half a book cover is embedded in the roof, bristling with bent nails. It is stamped NOT TO BE READ ALOUD.
  - story: A new queen learned that one book in the library proved her grandfather a usurper, but not which book. Her
      censors came to find it, and after six years of reading lost patience and began to burn. The librarians smuggled
      out what they could under their gowns.
    traces:
      - name: Censored ${room}
        text: Every inscription here has had its names and dates painted out with neat black bars.
      - name: Ashen ${room}
        text: Flakes of burnt paper lie heaped against the walls. On a few, lines of a family tree still shine grey on black.
      - name: Sealed ${room}
        text: Red tape is stretched across everything that could be opened, fixed with a queen’s seal and the word READ.
      - name: Placarded ${room}
        tone: wry
        text: A royal notice offers a pardon to whoever names “the volume concerning Our grandfather”. Someone has added
          a shelf mark, which is for a book on pigs.
      - name: Chalk-Marked ${room}
        text: A censor’s count of books examined covers one wall. It runs neatly for six years, then ends in a stab mark.
      - name: Gutted ${room}
        text: Empty bindings lie in stacks. Beside them are needles, thread and a gown with page-sized pockets half sewn
          into its lining.
      - name: Sooty ${room}
        text: A bonfire has blackened the roof. Book clasps lie in a ring beneath, with a rake that bears the royal badge.
      - name: Daubed ${room}
        tone: wry
        text: THE KING WAS THE GROOM’S SON is written on the wall. It has been whitewashed three times, and shows through.
      - name: Chain-Hung ${room}
        tone: wry
        text: A book chain has been refitted with a wrist cuff. Beside it is scratched “Asked again which book. Referred
          them to the catalogue.”
      - name: Winnowed ${room}
        text: Title pages have been torn out and spiked by the thousand, each initialled by a censor.
      - name: Oil-Stained ${room}
        text: Empty oil jars with the queen’s badge lie beside a trail of scorching.
  - story: A cataloguer found a book that described the library and everyone in it, and corrected a small mistake about
      a colleague. The colleague changed to match. Others got hold of the pen; then someone began crossing out.
    tone: grim
    traces:
      - name: Struck-Out ${room}
        text: A thick black line hangs across the wall at chest height. Below it is a pair of shoes.
      - name: Amended ${room}
        text: A scholar’s gown lies here with a third sleeve, worn at the elbow like the others.
      - name: Scrawled ${room}
        text: “I had a sister this morning” is chalked up, and under it, in the same hand, “Who wrote this?”
      - name: Blotted ${room}
        text: An ink blot the size of a person spreads up the wall, with one hand clear of it.
      - name: Rubbed ${room}
        text: One patch of the place is furred and faint, like parchment scraped too often. Half a chair stands in it.
      - name: Pen-Strewn ${room}
        text: Hundreds of quills have been snapped and stamped on. Every inkwell is plugged with wax.
      - name: Name-Covered ${room}
        text: One name is written over everything in reach, with the words “is real”. It has been neatly deleted each time.
      - name: Gapped ${room}
        text: A staff portrait shows thirty chairs and two sitters. They are watching each other’s hands.

library-approach:
  - text: Stone owls line a cart track up the hill, each with a letter of the alphabet on its breast. The track gives out at Q.
    tone: wry
    adds: hillside
  - text: The stream below the ridge runs faintly black, and stains the legs of the sheep. Oaks planted for their galls stand
      in ranks above it.
    adds: hillside
  - text: A cliff has been carved into the spines of books, each as tall as a house. One volume has fallen, and a shepherd
      keeps hurdles under it.
    adds: crag
  - text: Louvred air towers stand about the moor, breathing out a smell of old leather. Every bird’s nest for a mile is lined
      with scraps of handwriting.
    adds: moor
  - text: Scraps of paper are caught in every thorn bush on the hill, all in the same handwriting. Those nearest the top
      say only “stop reading”.
    tone: grim
    adds: hillside

library-levels:
  - The Closed Stacks
  - The Copyists’ Range
  - The Halls of History
  - The Uncatalogued Vaults
  - The Readers’ Galleries
  - The Natural Philosophy Wing
  - text: The Appendices
    tone: wry
  - The Halls of Dead Tongues
  - text: The Shelves Without Lamps
    tone: grim

library-hook:
  - text: A magistrate has inherited a library book two centuries overdue, and cannot sleep for thinking of it. She
      offers 50 gp to have it left in the ${room} and the date written down before witnesses.
    tone: wry
  - text: A scholar’s life’s work depends on the ${room} being exactly as long as ${founder} claimed. He will translate
      anything, free, for whoever takes a knotted cord and measures it.
    tone: wry
  - text: The college grants its doctorate only to a thesis read aloud in the ${room}, and has therefore had no doctors
      for generations. An elderly student offers 70 gp to have hers read there by proxy.
    tone: wry
  - A bookseller means to float a company to salvage the library, and needs a sworn report on the state of the ${room}.
    He offers a mule, a tent and the pick of his maps.
  - text: A physician has half a remedy for the marsh fever, copied from a book in the ${room}. She offers 70 gp for the
      other half.
    thing:
      name: Herbal
      text: Chained, and too rotten to move. Copying the page takes two turns; the missing part is the dose.
      by: the physician
  - text: An old man is the last to speak his language, and has begun to forget it. He offers his cottage, after him,
      for the word list kept in the ${room}.
    thing:
      name: Word list
      text: Forty birch leaves on a thong, hung out of the damp. The speaker who gave the words was his grandmother.
      by: the old man
  - text: Lines of small print are appearing on a bookbinder’s skin, a page a night. She offers 80 gp to have a certain
      book in the ${room} shut before it reaches the end.
    tone: grim
    thing:
      name: Open book
      text: Its pages are going blank from the front, and a dozen are left. It shuts like a jaw, for 1d4 damage unless a
        tool is used.
      by: the bookbinder

library-caves:
  - name: Overflow Stacks
    tone: wry
    size: [medium, large]
    furniture: [{kind: crates, at: scattered}]
    text: Crates of books stand wherever the rock is level. Flowstone has grown over the oldest and sealed them shut.
    looks:
      - at: Crates
        text: All hold the same work, the collected verse of ${founder}, with its pages uncut.
    also:
      - looks:
          - at: Crates
            text: They hold parish registers from a drowned province. The top layer is legible.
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
    tone: wry
    size: [small, medium]
    furniture: [{kind: boulder, at: centre}]
    text: A boulder in the middle is wrapped in burst quilting. A painted board reads “Staff only. Five minutes each.”
    looks:
      - at: Board
        text: Below is a list of readers’ names, with a tally of how often each was screamed here.
    also:
      - text: A lone boulder is padded with quilting to make a seat. A board beside it permits reading aloud here.
        looks:
          - at: Boulder
            text: Orators practised from it. A voice there carries to every part of the cave, and no farther.
  - name: Painted Source
    tone: wry
    size: [medium, large]
    furniture: [{kind: bench, at: head}]
    text: Ochre hunters chase elk across the ${head} side, facing a scholar’s plank bench. A shelf mark has been painted
      neatly on every elk.
    looks:
      - at: Hunters
        text: One points back over a shoulder in alarm. A label there says “Continued on next cave”.
    also:
      - text: Ochre hunters chase elk across the ${head} side, facing a scholar’s plank bench. A half-finished copy is
          pinned to a board.
        looks:
          - at: Copy
            text: It shows three figures that have since flaked away, carrying torches downwards.
  - name: Tablet Dump
    tone: wry
    furniture: [{kind: rubble, at: scattered}]
    text: Clay tablets lie in heaps, too heavy to shelve and too old to throw away. Wedge-shaped writing covers every one.
    looks:
      - at: Tablets
        text: One has a translation tied on. It is a complaint about a late delivery of clay.
    also:
      - looks:
          - at: Tablets
            text: One has a translation tied on. It is a lullaby, from a city whose name is lost.
  - name: Grave of Books
    tone: wry
    size: [small, medium]
    furniture: [{kind: pit, at: centre}]
    text: Worn-out books have been laid in a natural pit, each in a linen wrapper. Small slate headstones ring the edge.
    looks:
      - at: Headstones
        text: They give a title and a cause of death, such as “Bath”, “Dog” or “Lent to a friend”.
    also:
      - looks:
          - at: Headstones
            text: Each gives a title, and the shelf mark of the copy made before burial.
  - name: Pounce Quarry
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}, {kind: cart, at: corner}]
    text: Boulders of soft white stone have been rasped hollow for powder to blot ink. A handcart stands to one side, full of it.
    looks:
      - at: Handcart
        text: The powder soaks up oil or grease at once, and takes a perfect footprint.
  - name: Drying Cave
    text: A steady draught blows through the cave, where sheets of paper hang over horsehair lines by the thousand.
    looks:
      - at: Sheets
        text: Twenty are fit to use. Anything wet dries here in a turn.
  - name: Slate Quarry
    furniture: [{kind: rubble, at: scattered}]
    text: The rock splits here into thin grey leaves, and pupils have done their exercises on it where it stands.
    looks:
      - at: Slates
        text: A dozen loose ones, with pencils of the same stone, would serve for mapping in the wet.
  - name: Jar Clefts
    furniture: [{kind: jars, at: scattered}]
    text: Tall jars sealed with pitch are wedged into every cleft. Each has a title pressed into its shoulder.
    looks:
      - at: Jars
        text: They held second copies, against fire. The scrolls crumble, but the jars are watertight.
  - name: Ledger Stones
    furniture: [{kind: stalagmite, at: scattered}]
    text: Lines of writing spiral up the stalagmites. New stone has glazed the oldest, so that they are read as if through ice.
    looks:
      - at: Writing
        text: It is a list of kings, meant to outlast paper. A chisel lies at the last name.
    also:
      - tone: grim
        text: A book has been chained under a drip, and a stalagmite has grown over it. The stone is cracked from within.
        looks:
          - at: Book
            text: Through the glaze it can be seen to be open. The label on the chain says that it was put there shut.

library-rooms:
  - name: Oath Lobby
    tone: wry
    size: [small, medium]
    place: entrance
    furniture: [{kind: altar, at: head}]
    text: A stone book lies open on a plinth at the ${head} wall, with a hand-shaped hollow worn in one page.
    looks:
      - at: Book
        text: Readers swore on it to bring in no flame, cheese or opinions of their own.
    also:
      - looks:
          - at: Book
            text: Readers swore on it to bring in no naked flame, and to leave every page as they found it.
  - name: Returns Desk
    tone: wry
    size: [small, medium]
    place: entrance
    furniture: [{kind: desk, at: head}, {kind: cart, at: corner}]
    text: A high counter on the ${head} wall stands under a painted scale of fines. A book barrow waits to one side.
    looks:
      - at: Fines
        text: They rise from a penny for a day to “the borrower, bound in calf” for ten years.
    also:
      - looks:
          - at: Counter
            text: The loans book lists eleven titles still out, with the borrowers’ villages. The barrow is sound.
  - name: Catalogue Hall
    tone: wry
    size: [large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: shelf, at: walls}]
    text: Lettered pillars stand in rows, and cabinets of tiny drawers climb the walls. Each drawer holds slips of horn
      threaded on a rod.
    looks:
      - at: Drawers
        text: Books are filed by their last word. “End” takes up an entire wall.
    also:
      - looks:
          - at: Drawers
            text: A turn’s search shows whether the library had a book on any subject named. The rods are good iron.
  - name: Hand Laver
    size: [small]
    place: entrance
    furniture: [{kind: fountain, at: head}]
    text: A basin on the ${head} wall is carved as a frowning owl. Cotton gloves hang on either side, pegged in pairs.
    looks:
      - at: Gloves
        text: Ten pairs are whole. They were inspected on leaving, and have numbers inked on the thumbs.
  - name: Donors’ Hall
    tone: wry
    size: [medium, large]
    place: entrance
    furniture: [{kind: statue, at: walls}]
    text: Statues of benefactors line the walls, sized according to their gifts. The largest stoops under the ceiling,
      and the smallest would fit a boot.
    looks:
      - at: Statues
        text: The heads lift off their pegs, so that a lapsed donor could be cheaply replaced.
    also:
      - text: Statues of benefactors line the walls, each holding out a stone copy of the book that they gave.
        looks:
          - at: Statues
            text: One is a goose girl. Her book is the only known record of her people’s songs.
  - name: Accessions Bay
    tone: wry
    size: [medium, large]
    place: entrance
    furniture: [{kind: crates, at: scattered}, {kind: table, at: centre}]
    text: Packing cases stand about a sorting table, most of them still corded. An iron stamp hangs over it on a spring.
    looks:
      - at: Stamp
        text: It embosses PROPERTY OF THE LIBRARY into paper, leather or soft wood.
      - at: Cases
        text: The cords come to ${50 ft} of sound rope. The contents are sermons.
    also:
      - looks:
          - at: Cases
            text: The cords come to ${50 ft} of sound rope. Damp has made the contents into solid blocks.
  - name: Great Reading Room
    tone: wry
    size: [large]
    furniture: [{kind: table, at: rows}, {kind: throne, at: head}]
    text: Rows of desks lie under the eye of an invigilator’s high chair at the ${head} wall. SILENCE is inlaid overhead
      in nine languages.
    looks:
      - at: Chair
        text: A pedal sends a loud hiss from a pipe beside whichever desk is chosen on a dial.
    also:
      - looks:
          - at: Chair
            text: Mirrors on its arms show the top of every desk, and anyone hiding between them.
      - tone: grim
        text: Rows of desks face a high chair at the ${head} wall. Each has an ankle chain, and a book worn through by a
          finger moving along one line.
        looks:
          - at: Books
            text: It is a different line in each. Whoever reads one must save against spells or read it again, for a turn.
  - name: Chained Stacks
    size: [medium, large]
    furniture: [{kind: shelf, at: rows}]
    text: Bookcases stand in rows, their volumes tethered by chains. Most have rotted out of their covers, leaving the
      boards to dangle.
    looks:
      - at: Chains
        text: Each is ${3 ft} long, and they clip together. A turn’s work yields ${30 ft}.
    also:
      - tone: grim
        text: Chained volumes fill rows of bookcases. Every chain is stretched tight, and all the books have got as far
          as they can from one gap on a low shelf.
        looks:
          - at: Gap
            text: Its chain hangs slack, with the last link chewed through.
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
    tone: wry
    size: [small, medium]
    furniture: [{kind: cauldron, at: centre}, {kind: shelf, at: walls}]
    text: A cauldron glazed black inside stands among shelves of oak galls, gum and rusty nails. Test strokes cover the plaster.
    looks:
      - at: Shelves
        text: One bottle, labelled “For promises”, holds ink that fades completely in a day.
    also:
      - looks:
          - at: Shelves
            text: One bottle holds good black ink, and another an ink that fades completely in a day.
  - name: Map Room
    tone: wry
    size: [medium, large]
    furniture: [{kind: table, at: centre}, {kind: rack, at: walls}]
    text: Racks of split map cases surround a table modelled as the known world, with plaster mountains and seas of blue wax.
    looks:
      - at: Table
        text: An island has been added in different plaster, then removed, then put back with a question mark.
    also:
      - looks:
          - at: Table
            text: Pins show where each book came from. One stands far out in the wax, where no land is modelled.
  - name: Scholar’s Carrel
    tone: wry
    size: [small]
    furniture: [{kind: desk, at: head}]
    text: A desk on the ${head} wall is walled in with notes. A cord hangs above it, for tying up the hair of a nodding reader.
    looks:
      - at: Notes
        text: They are forty years of drafts of one opening sentence. The last is the same as the first.
    also:
      - looks:
          - at: Notes
            text: They work out the date of an eclipse, correctly. It falls next year.
  - name: Book Wheel
    tone: wry
    size: [small, medium]
    furniture: [{kind: wheel, at: centre}]
    text: An upright wheel taller than a person carries a dozen sloping trays, geared to stay level as it turns.
    looks:
      - at: Wheel
        text: It spins at a touch, and nothing put on a tray spills. The books left there all contradict each other.
    also:
      - looks:
          - at: Wheel
            text: It spins at a touch, and nothing put on a tray spills. Twelve versions of one history lie open on it.
  - name: Copying Hall
    tone: wry
    size: [medium, large]
    furniture: [{kind: desk, at: rows}, {kind: dais, at: head}]
    text: Copyists’ desks face a platform at the ${head} wall, where one voice dictated to them all. Their last sheets
      are still in place.
    looks:
      - at: Sheets
        text: The text worsens with distance. “The king’s peace” has become “the king’s geese” by the back row.
    also:
      - looks:
          - at: Sheets
            text: All stop at the same word. There is blank paper under each.
  - name: Disputation Hall
    tone: wry
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: circle, at: centre}, {kind: bench, at: walls}]
    text: Benches behind the pillars overlook a ring inlaid in the floor, half white and half red. Chips in the stone
      suggest thrown inkwells.
    looks:
      - at: Ring
        text: Anyone in the white half feels a mild urge to contradict anyone in the red.
    also:
      - text: Benches behind the pillars overlook a ring inlaid in the floor, half white and half red.
        looks:
          - at: Ring
            text: Speakers changed halves at a bell, and argued the other side. A voice inside it is doubled in strength.
  - name: Scroll Loft
    size: [medium, large]
    furniture: [{kind: shelf, at: walls}]
    text: Diamond-shaped pigeonholes cover the walls, with a wooden tag hanging from each. The scrolls within have
      slumped to brown flakes.
    looks:
      - at: Pigeonholes
        text: A few hold empty leather tubes with tight caps, still proof against water.
  - name: Palimpsest Room
    tone: wry
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: Pumice blocks and bowls of soured milk cover a table where old books were scraped clean for reuse. One skin is
      half done.
    looks:
      - at: Skin
        text: The last copy of a great tragedy was making way for a list of shelf brackets.
    also:
      - looks:
          - at: Skin
            text: "By a slanting light the older text shows: the last act of a play thought lost."
  - name: Translators’ Room
    tone: wry
    size: [medium]
    furniture: [{kind: table, at: scattered}]
    text: Desks stand back to back at odd angles, joined by strings along which slips of paper were pegged and passed.
    looks:
      - at: Slips
        text: They make a phrase list for goblin, good for “surrender”, “how much” and “that is not mine”.
    also:
      - looks:
          - at: Slips
            text: They make a phrase list for goblin, enough for greeting, trading and asking the way.
  - name: Mousers’ Lodge
    tone: wry
    size: [small]
    furniture: [{kind: shelf, at: walls}]
    text: Padded shelves climb the walls, set out with saucers and nameplates. The plaster below is shredded to knee height.
    looks:
      - at: Nameplates
        text: The cats held academic rank. One rose to Deputy Librarian, and a memorandum complains of it.
    also:
      - looks:
          - at: Shelves
            text: The cats kept mice from the books. Their runs lead through the walls, and carry sound from the next room.
  - name: Lamp Room
    size: [small, medium]
    furniture: [{kind: rack, at: walls}]
    text: Racks hold readers’ lanterns, each caged in wire gauze and padlocked so that the flame could never reach a page.
    looks:
      - at: Lanterns
        text: One still works. It will not set anything alight, even if dropped in straw.
  - name: Book Hospital
    tone: wry
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: Damaged volumes lie on a padded table, splinted and bandaged in linen. A chart hangs from each.
    looks:
      - at: Table
        text: Its drawer holds tweezers, silk thread and curved needles, just as good for stitching people.
    also:
      - text: Damaged volumes lie under weights on a padded table, their torn leaves laid between silk.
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
    tone: wry
    size: [small, medium]
    furniture: [{kind: shelf, at: walls}]
    text: "Shelves hold the books that are not paper: notched sticks, knotted cords, inscribed shoulder blades and a
      lettered tortoise shell."
    looks:
      - at: Shell
        text: It is a love letter. The label says that it took eleven years to arrive.
    also:
      - looks:
          - at: Shell
            text: "It is an oracle’s answer, read from the cracks. A label translates it: “Rain, but late”."
  - name: Rolling Stacks
    tone: wry
    size: [medium, large]
    furniture: [{kind: shelf, at: rows}, {kind: wheel, at: head}]
    text: Tall bookcases stand in rows on iron rails, linked by chains to a winding wheel on the ${head} wall.
    looks:
      - at: Wheel
        text: It slowly closes up the gaps between the cases. A notice says “Call out first”.
    also:
      - looks:
          - at: Wheel
            text: It closes the gaps between the cases in two rounds, for 1d6 damage to anyone still in them.
  - name: Pen Cuttery
    adds: dry-floor
    tone: wry
    size: [small]
    furniture: [{kind: table, at: head}, {kind: barrels, at: corner}]
    text: Goose quills fill casks to one side. A workbench at the ${head} wall has a tray of sand for hardening them.
    looks:
      - at: Workbench
        text: A tiny, very sharp knife is stuck in it, beside a box marked “Left-handed, from the right wing”.
    also:
      - looks:
          - at: Workbench
            text: A tiny, very sharp knife is stuck in it, beside a dozen finished pens.
  - name: Memory Theatre
    tone: wry
    size: [medium, large]
    furniture: [{kind: statue, at: walls}, {kind: dais, at: centre}]
    text: "Absurd statues line the walls around a low platform: a bishop on a lobster, a weeping cheese, a king with a
      kettle for a head."
    looks:
      - at: Platform
        text: A list recited here, one item to each statue, is remembered perfectly for a month.
    also:
      - text: "Statues surround a low platform, each with one vivid token: a red key, a broken oar, a burning tower."
  - name: Master Index
    tone: wry
    size: [large]
    place: deep
    furniture: [{kind: pillar, at: rows}, {kind: table, at: centre}]
    text: Coloured threads run from pillar to pillar overhead, thousands of them, and gather at one vast book on a central desk.
    looks:
      - at: Book
        text: It is the index to the indexes. Its entry for itself reads “Missing”.
      - at: Threads
        text: Each joins two subjects. Plucking “Death” makes “Taxes” quiver.
    also:
      - looks:
          - at: Threads
            text: Each joins two subjects, and the book gives their shelves. Wound up, they make ${500 ft} of weak twine.
  - name: Librarian’s Study
    tone: wry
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
    also:
      - looks:
          - at: Letters
            text: They beg for copies, from schools and prisons. Each is marked with the date that one was sent.
  - name: Restricted Press
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: cage, at: walls}]
    text: Iron cages line the walls, each built for a single book. All are empty, and some have their bars bent outwards.
    looks:
      - at: Cages
        text: Their labels give handling advice, such as “Use tongs” and “Do not agree with it”.
    also:
      - looks:
          - at: Cages
            text: Each has three locks, for three keepers. One cage is sound, with its keys in it.
  - name: Founder’s Shelf
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: tomb, at: head}, {kind: shelf, at: walls}]
    text: The tomb of ${founder} stands upright at the ${head} wall, carved as a book. Shelves of lesser librarians’
      urns run on either side.
    looks:
      - at: Tomb
        text: A lending slip is pasted to it. It has been stamped out once, and back in.
    also:
      - looks:
          - at: Tomb
            text: Its spine gives the life of ${founder} as a table of contents. The last chapter is “Others continue”.
  - name: Hall of Prophecies
    tone: wry
    size: [large]
    place: deep
    furniture: [{kind: shelf, at: rows}, {kind: brazier, at: centre}]
    text: Rows of bookcases are labelled Fulfilled, Pending and Wrong. A cold brazier stands among them for the ones
      that came too close.
    looks:
      - at: Bookcases
        text: One scrap under Pending gives the number of the party, and says that they will read it.
    also:
      - text: Rows of bookcases hold prophecies, shelved by the year in which they fall due. A cold brazier stands among them.
        looks:
          - at: Bookcases
            text: This year’s shelf has one scrap, which foretells a wet harvest and a death in a great house.
  - name: Unwritten Collection
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: shelf, at: walls}, {kind: statue, at: centre}]
    text: Spotless empty shelves surround a statue of a muse with folded arms. They are labelled for books that authors
      promised and never delivered.
    looks:
      - at: Shelves
        text: Space is reserved in the name of one of the party, about a hand’s breadth.
    also:
      - text: Bare shelves surround a statue of a veiled muse. They are labelled for books known only from mentions in others.
        looks:
          - at: Labels
            text: Each says where the book was last heard of. One names a town nearby.
  - name: Chronicle Room
    adds: dry-floor
    tone: wry
    size: [small, medium]
    place: deep
    furniture: [{kind: table, at: centre}]
    text: A single roll of paper winds between spindles on a desk, recording each day in the library. Most entries read “Quiet”.
    looks:
      - at: Roll
        text: Wound back, it notes a knocking under the floor every year on the same date.
    also:
      - text: A single roll of paper winds between spindles on a desk, with one line for each day in the library.
  - name: Forger’s Nook
    tone: wry
    size: [small]
    place: hidden
    furniture: [{kind: desk, at: head}, {kind: hearth, at: corner}]
    text: A desk on the ${head} wall is covered in practice signatures of dead sages. To one side, a little stove served
      for smoking new pages brown.
    looks:
      - at: Desk
        text: A list shows which of the library’s treasures were made here. It is most of them.
    also:
      - looks:
          - at: Desk
            text: It holds all that is needed to make one document look a century old.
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
    furniture: [{kind: screw-press, at: centre}, {kind: rack, at: walls}]
    text: A printing press stands on a bed of felt, among racks of wooden type. Its last handbill is headed “Let Anyone Read”.
    looks:
      - at: Press
        text: It works. With ink and an hour, it turns out a hundred copies of a short notice.
  - name: Stowaway’s Den
    tone: wry
    size: [small]
    place: hidden
    furniture: [{kind: bed, at: corner}]
    text: A bed built of dictionaries lies to one side, under a blanket of sewn bookmarks. Apple cores are ranged along its edge.
    looks:
      - at: Bed
        text: A reader’s ticket tucked in it was good for one afternoon. The diary beside it covers nineteen years.
    also:
      - text: A bed built of dictionaries is covered with a porter’s coat. A child’s primer lies on the pillow.
        looks:
          - at: Primer
            text: A sweeper hid here at night to learn to read. The last exercise is a letter home.

library-site:
  - the Deep Archive
  - Owl Hill
  - the Chained Library
  - Inkwater
  - the Nine Stacks
  - Scriveners’ Delve

library-motifs:
  - name: Stone owls
    answer: Owls were set up to guide lost readers. Each has one eye shut, and the open eye is on the side of the
      shortest way out.
    details:
      - text: A stone owl the size of a fist looks down with one eye shut.
        look: The open eye is towards the nearest way out.
      - text: A carved owl has been rubbed bald by passing hands.
        at: Owl
        look: Its open eye is a glass bead, which can be felt in the dark and shows the way out.
      - text: Two stone talons grip a bracket; the rest of the bird lies below.
        look: Set back on its feet, it shows the way out with its open eye.
      - text: An owl in low relief holds a scroll that says “Lost? Meet my eye.”
        look: "Stand on the side of the open eye and walk on: that way leads out."
      - text: A reader’s scarf is tied round the neck of a small granite owl.
        look: A note in it says “Two days lost. Trust the open eye.”
  - name: Red slips
    answer: A reader who wrote a question on a red slip had it answered by the staff, and the custom holds. One left on
      the ground for a turn, unwatched, gains a true answer of three words about the library’s past. Each works once.
    details:
      - text: A red slip of card stands in a wire holder, beside a stub of pencil.
        at: Slip
        look: It is blank, and headed “Your question”.
      - text: Used red cards are threaded on a spike, each in two different hands.
        look: All the answers are three words long. The bottom card is unused.
      - text: A corner of red card shows from a book swollen shut.
        at: Card
        look: It comes out whole if eased for a minute, and is blank.
      - text: A scarlet ticket on the ground asks “Is anyone still here?”
        look: The back says “At your service”. Another is stuck beneath it, unused.
      - text: A folded red card has been used to level a lamp stand.
        look: Flattened out, it is still good for one question.
  - name: The reader
    tone: grim
    answer: One reader never left, and now reads whatever is carried in, over the shoulder. Anyone who reads aloud to it
      for a turn hears the breathing stop, once that day, just before they would be surprised; they are not.
    details:
      - text: A page turns somewhere close behind, and then, after a page’s time, another.
        at: Reader
        look: It keeps behind whoever carries the most writing.
      - text: A wet fingerprint shines on the corner of a fallen leaf of parchment.
        at: Fingerprint
        look: The party’s map has one too.
      - text: A chin has worn a hollow in the back of a reading chair, from behind.
        look: Whoever sits feels slow breath on one ear. It wants to be read to.
      - text: A pair of spectacles lies open on the ground. The lenses mist, and clear, and mist.
        look: Moved, they are found facing the nearest writing.
      - text: I HAVE FINISHED THEM ALL is scratched here, and lower down, BRING MORE.
        look: A book left here is found a turn later, open at its last page.
  - name: The feud
    tone: wry
    answer: Doctors Pell and Umber disagreed for forty years, on every surface. Pell, in green, is always wrong, and
      Umber, in brown, is right and unbearable. Each pair of notes settles one fact about its room, which the referee
      takes from the key.
    details:
      - text: A remark in green ink has been answered in brown, beginning “My learned friend has been drinking”.
        at: The writers
        look: They dispute whether there is a trap here. Brown is right.
      - text: Green and brown footnotes chase each other down the wall and out across the ground.
        at: Footnotes
        look: The question is whether a door is hidden here. Believe the brown.
      - text: A long green argument is followed by one brown word, with a footnote.
        look: The word answers “Is anything hidden here worth having?”, correctly.
      - text: Two inkwells, one green and one brown, have smashed on opposite walls.
        look: The notes beneath differ on which exit leads out soonest. Brown has it.
      - text: An epitaph for Doctor Pell is written in brown, with his dates corrected.
        at: Epitaph
        look: It ends “I have nobody to talk to”, and gives the true number of ways out of this room.

library-anywhere:
  - name: Ladder Stand
    furniture: [{kind: rack, at: head}]
    text: Library ladders are racked by height on the ${head} side, each with a hook at the top and a book bag halfway up.
    looks:
      - at: Ladders
        text: One of ${12 ft} is sound, and has felted feet.
  - name: Atlas Table
    furniture: [{kind: table, at: centre}]
    text: An atlas as big as a mattress lies open on trestles, with a paddle for turning the pages.
    looks:
      - at: Atlas
        text: It shows this country before the roads. A lake is drawn where there is now a town.
    also:
      - tone: grim
        text: A huge atlas lies open on trestles. Town after town has been scraped off the page, in a line, and the
          crumbs are fresh.
        looks:
          - at: Atlas
            text: Nobody in the party has heard of those towns. They have heard of the next.
  - name: Smoking Racks
    furniture: [{kind: brazier, at: centre}]
    text: Newly arrived books stand fanned open on a grid over a fire pan. Everything smells of wormwood.
    looks:
      - at: Pan
        text: The herbs in it, lit, drive insects from the place for an hour.
    also:
      - tone: grim
        text: Books from a plague house are spread over a smoking pan, with tongs beside them. A chart lists who has
          read each, and for how many days they lived.
        looks:
          - at: Books
            text: They are harmless now. The figures fall with the number of pages read, even for those who only listened.
  - name: Dictionary Slips
    adds: dry-floor
    furniture: [{kind: crates, at: scattered}]
    text: Boxes of paper slips cover the ground in alphabetical order, with stepping places between. They get as far as M.
    looks:
      - at: Slips
        text: Each has one word, and who was heard to say it. A turn’s search explains any old word in the first half of
          the alphabet.
    also:
      - tone: grim
        text: Boxes of dictionary slips cover the ground. One is nailed shut and roped, and the boxes on either side
          have been moved away from it.
        looks:
          - at: Box
            text: It holds one word. Whoever reads it cannot say their own name until morning.
  - name: Blind Readers’ Bench
    furniture: [{kind: bench, at: centre}]
    text: A bench is divided by ear-high boards, with a lectern facing each place. Tablets of raised letters hang from it.
    looks:
      - at: Tablets
        text: They can be read by touch, and give the number of paces to each exit.
    also:
      - tone: grim
        text: Blindfolds hang over a bench, one for each stage of study, thicker and thicker. The last peg holds only a spoon.
        looks:
          - at: Bench
            text: A syllabus explains that the final text can be read only by those who cannot be made to look at it again.
  - name: Lens Grinder’s Bench
    adds: dry-floor
    furniture: [{kind: table, at: corner}]
    text: Spectacles lie in numbered trays on a workbench, opposite a board of dwindling letters.
    looks:
      - at: Trays
        text: One thick lens magnifies well, and lights tinder in sunshine.
    also:
      - tone: grim
        text: Trays of spectacles cover a workbench. The strongest pair has been painted black, and bitten through at the bridge.
        looks:
          - at: Spectacles
            text: Scraped clean, they show very small writing on everything, including skin. It is a list of dates.
  - name: Book Hoist
    adds: dry-floor
    furniture: [{kind: wheel, at: corner}]
    text: A wicker basket hangs from a wire that crosses overhead to a crank. Request slips are still clipped to its rim.
    looks:
      - at: Crank
        text: It sends ${20 lb} from one side of the place to the other in a round, squeaking.
    also:
      - tone: grim
        text: A book basket hangs from a crank over a narrow crack in the ground. A request slip is clipped to it, and
          the ink is wet.
        looks:
          - at: Slip
            text: "It asks for a work on anatomy. Any book lowered is taken, and a new slip comes up: “Now a specimen”."
  - name: Rubbings Gallery
    text: Long black rubbings of inscriptions hang from rods and stir in the air, each tagged with a far-off place.
    looks:
      - at: Rubbings
        text: Most of the stones are now lost. A ball of black wax and a roll of paper lie ready.
    also:
      - tone: grim
        text: Rubbings of tomb lids hang in rows from rods. The lettering on all of them is scratched rather than carved.
        looks:
          - at: Rubbings
            text: The tags say that they were taken from the undersides. Most of the inscriptions are short.
  - name: Law Stacks
    furniture: [{kind: shelf, at: head}]
    text: Statutes in identical calf fill a case on the ${head} side, bristling with tapes. Boundary maps are rolled on top.
    looks:
      - at: Statutes
        text: A turn’s reading finds an unrepealed right of free passage over every bridge in the district.
  - name: Herbarium
    furniture: [{kind: table, at: centre}]
    text: Flat flowers are stitched to sheets and stacked under stones on a table. A ghost of hay scent hangs over them.
    looks:
      - at: Sheets
        text: A turn’s study lets a reader tell the wholesome cave fungi from the rest.
    also:
      - tone: grim
        text: Flower presses are stacked on a table, in rising sizes. The largest is as long as a bed, and screwed tight.
        looks:
          - at: Largest press
            text: Its label gives a name, a village and “collected in bloom”. A plait of hair hangs from the edge.
  - name: Cipher Desk
    furniture: [{kind: desk, at: head}]
    text: Lettered discs and pierced cards cover a desk on the ${head} side, below a tally of how often each letter occurs.
    looks:
      - at: Discs
        text: A matched pair lets two people write messages that no one else can read.
    also:
      - tone: grim
        text: Years of work on one cipher are pinned above a desk on the ${head} side. The solution is ringed, and the
          chair lies on its back.
        looks:
          - at: Solution
            text: It reads “Thank you. I could not get out until someone understood me.”
  - name: Tellers’ Seat
    furniture: [{kind: throne, at: centre}]
    text: A comfortable chair faces a scribe’s stool. A board offers a meal to anyone who knows a story that the library lacks.
    looks:
      - at: Board
        text: Four thousand are ticked off, with the tellers’ trades. Most were washerwomen.
    also:
      - tone: grim
        text: A padded chair with a head clamp faces a scribe’s stool. Thick books are piled by it, each titled with a
          person’s name.
        looks:
          - at: Books
            text: Each holds everything that someone remembered. The last page of each says “Led out. Did not know the way home.”
  - name: Marbling Troughs
    adds: dry-floor
    furniture: [{kind: barrels, at: corner}]
    text: Shallow trays beside some casks have dried into swirls of red and blue. Combs of every fineness hang above.
    looks:
      - at: Casks
        text: One holds slippery weed jelly, enough to coat ${10 ft} of floor.
  - name: Sand Station
    adds: dry-floor
    furniture: [{kind: barrels, at: scattered}]
    text: Tubs of sand stand under a painted list of what to save first. Leather hoods and hooked poles hang ready.
    looks:
      - at: List
        text: The catalogue comes first and the staff fifth. A tub smothers any fire smaller than a cart.
    also:
      - tone: grim
        text: "A fire notice hangs over tubs of sand: “At the bell, the air will be withdrawn. Readers have sixty
          heartbeats.” Nail marks lead away from it."
        looks:
          - at: Notice
            text: The machinery is dead. A log shows nine alarms, all false, and no books lost.
  - name: Fragment Tables
    furniture: [{kind: table, at: scattered}]
    text: Scraps of burnt and torn pages are laid out on trestles, a few fitted together. Tweezers lie where the work stopped.
    looks:
      - at: Scraps
        text: A turn’s patience joins two more, and completes a line of a lost poem. Any draught undoes a year’s work.
    also:
      - tone: grim
        text: Scraps from a hundred different books are laid out on trestles. Their torn edges fit perfectly, and make one page.
        looks:
          - at: Page
            text: It is addressed to whoever is reading, and gets their age right. The last piece is missing.
  - name: Runners’ Roost
    furniture: [{kind: bed, at: scattered}]
    text: Short hammocks and cots surround a board of shelf marks. Felt slippers and balls of string hang from each.
    looks:
      - at: String
        text: The children who fetched books paid it out behind them. A ball is ${200 ft} long.
    also:
      - tone: grim
        text: A string is tied to each of a row of small cots, for finding the way back from the shelves. Most are wound
          up; three lead into a crack.
        looks:
          - at: Strings
            text: Two come back cut. The third gives two tugs, which a chart explains as “Found it, coming”.
  - name: Music Shelves
    furniture: [{kind: shelf, at: head}]
    text: Choir books as tall as a child lean in a case on the ${head} side. A keyboard with no strings lets them be
      tried in silence.
    looks:
      - at: Keyboard
        text: A pitch pipe is tucked under it, and still sounds true.
  - name: Examination Desks
    furniture: [{kind: desk, at: scattered}]
    text: Small desks are set well apart, each with a blank sheet and a closed box. Candidates for the staff had to
      shelve its contents in the dark.
    looks:
      - at: Boxes
        text: Each holds ten wooden books, told apart by their notches.
    also:
      - tone: grim
        text: Examination papers lie on widely spaced desks. Every candidate has stopped at the fourth question, and the
          pens have gone through the page.
        looks:
          - at: Fourth question
            text: It is “Who is standing behind you? Do not turn round.”
  - name: Book Hunters’ Packs
    adds: dry-floor
    furniture: [{kind: baskets, at: corner}]
    text: Mule panniers lined with oilcloth are stacked under a list of wanted titles. Each has a traveller’s name, and
      the date of setting out.
    looks:
      - at: Panniers
        text: One pair is sound, and keeps ${40 lb} dry even under water.
  - name: Covering Bench
    adds: dry-floor
    furniture: [{kind: table, at: corner}]
    text: Hides dyed red and green hang over a paring stone, with lettering irons ranged in a pan.
    looks:
      - at: Irons
        text: Heated, they stamp any short text on leather or wood. One hide would make a good sack.
    also:
      - tone: grim
        text: Pale covers are stretched to dry over a bench, each for a volume of memoirs. One has an anchor on it, in faded blue.
        looks:
          - at: Covers
            text: The authors’ consent forms are filed beneath. The last few are unsigned.
  - name: Almanac Corner
    furniture: [{kind: shelf, at: head}]
    text: Almanacs hang by their corners from a shelf on the ${head} side, three centuries of them, thickened by farmers’ notes.
    looks:
      - at: Almanacs
        text: A turn’s comparing foretells tomorrow’s weather, rightly 4 times in 6.
    also:
      - tone: grim
        text: Almanacs fill a shelf on the ${head} side, and continue well past the present year. They grow thinner
          towards the end.
        looks:
          - at: Last almanac
            text: It is for nineteen years hence, and gives no times for sunrise after spring.
  - name: Curse Board
    text: Curses on book thieves are painted up in twenty scripts, as patterns for the copyists. A pair of stocks for
      the hands stands below.
    looks:
      - at: Curses
        text: Anyone who carries a book from here has itching palms until it is put down.
    also:
      - tone: wry
        looks:
          - at: Curses
            text: The worst, involving eels, is reserved for people who fold down corners.
  - name: Primer Corner
    adds: dry-floor
    furniture: [{kind: bench, at: scattered}]
    text: Low benches surround a tray of sand with a row of wobbling letters in it. Hornbooks hang by their handles.
    looks:
      - at: Hornbooks
        text: The staff taught any child who came. With one, a willing pupil learns the letters in a month.
    also:
      - tone: grim
        text: A picture alphabet runs above low benches. It goes on for three letters after Z.
        looks:
          - at: Letters
            text: Their pictures have been scratched out by small nails. Anyone who sounds them has a nosebleed.
  - name: Dead Letters
    furniture: [{kind: crates, at: scattered}]
    text: Mailbags slump over crates, sorted by the war or shipwreck that stopped them. Each letter has been given a
      number, and left sealed.
    looks:
      - at: Letters
        text: One is addressed to a farm that still stands, a day’s walk away.
  - name: Damp Watch
    text: Twists of gut and strips of seaweed hang from pointers, above pans of quicklime. A chart records them twice a day.
    looks:
      - at: Pointers
        text: One can be carried. It droops within ${30 ft} of open water.
  - name: Bestiary Stand
    adds: dry-floor
    furniture: [{kind: table, at: centre}]
    text: A great book of beasts lies on a sloping stand, with a claw, a scale or a tuft sewn to each page.
    looks:
      - at: Book
        text: A turn’s search gives one true habit of any natural beast. It weighs ${60 lb}.
    also:
      - tone: grim
        text: A bestiary lies open on its stand at a picture frame with nothing in it. Small inky tracks cross the
          margin, and grow larger across the ground.
        looks:
          - at: Page
            text: The text says only that it is patient, and prefers the last in line.
  - name: Lost Bookmarks
    furniture: [{kind: shelf, at: head}]
    text: "Things found in returned books are pinned over a shelf on the ${head} side: ribbons, pressed ferns, a baby’s
      sock. Each has its title and page."
    looks:
      - at: Shelf
        text: Among them is a thin steel strip that serves as a lock pick.
    also:
      - tone: wry
        looks:
          - at: Shelf
            text: A rasher of bacon has a frame to itself, and the borrower’s name in capitals.
  - name: Collators’ Desks
    furniture: [{kind: desk, at: centre}]
    text: Two copies of one book lie side by side under a sliding rule. Every difference is flagged with a red thread.
    looks:
      - at: Copies
        text: One says that a certain king died in his bed, and the other, by his son’s hand. The second is older.
  - name: Scholars’ Camp
    furniture: [{kind: bed, at: corner}]
    text: A bedroll and a spirit stove are tucked behind a wall of borrowed books, by a reader too far from the entrance
      to go back each night.
    looks:
      - at: Books
        text: They are all about one lost city. The notes end with a sketch of a pass, and “Leaving tomorrow”.
  - name: Discard Heap
    furniture: [{kind: cart, at: corner}]
    text: A barrow has tipped a slope of coverless books, each stamped WITHDRAWN across its first page.
    looks:
      - at: Books
        text: "They burn well: an armful makes a fire for an hour."
