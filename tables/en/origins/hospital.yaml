hospital-founder:
  - Doctor Ysolde Farrant
  - Almoner Piers Quill
  - Mother Benedicta Roe
  - Surgeon Matthias Orle
  - Dame Averil Stroud
  - Harbourmaster Colm Tarry
  - Matron Edda Lisle
  - Brother Lazar Wend
  - Countess Ilse Marchbank
  - Physician Tobit Ferrier
  - Midwife Sunniva Garth
  - Alderman Hugh Pargeter

hospital-title:
  - The Lazaret of ${founder}
  - In the Care of ${founder}
  - The ${hospital-epithet} ${hospital-thing}
  - House of the ${hospital-epithet} ${hospital-thing}
  - Beyond the ${hospital-epithet} ${hospital-thing}
  - The Fortieth Day
  - Vinegar and Lime
  - Under the Yellow Flag
  - text: None Were Discharged
    tone: grim
  - text: The Night Nurse
    tone: grim
  - text: A Change of Air
    tone: wry
  - text: Worse Than the Disease
    tone: wry

hospital-epithet:
  - Bitter
  - Yellow
  - Sleepless
  - White
  - Forbidden
  - Grey

hospital-thing:
  - Spring
  - Lantern
  - Bell
  - Veil
  - Cure

hospital-founding:
  - When fever came ashore for the third time in ten years, ${founder} had wards cut round a warm spring, a day’s walk from any town. Every traveller spent forty days there.
  - ${capital founder} lost four children to the spotted sickness, and sold everything to dig a house where no one would be turned away. Those who recovered stayed to nurse the rest.
  - Outcast lepers found that the water under this hill eased their sores. ${capital founder} came to study them, stayed thirty years, and built a ward for each spring.
  - text: The city paid ${founder} by the head to take its sick out of sight. The contract gave a price for admission and a price for burial, and no other.
    tone: grim
  - text: ${capital founder} found a spring that tasted so foul that it had to be good for something. The rich came to be cured, and the sick were admitted to give them something to talk about.
    tone: wry

hospital-fall:
  - story: In the great plague year, five thousand were sent to a house with four hundred beds. Soldiers closed the road and the nurses stayed. When the cordon was lifted, sixty people walked out, and nobody would take their place.
    traces:
      - name: Crowded ${room}
        text: Sleeping places are chalked edge to edge underfoot, numbered in the four thousands.
      - name: Limed ${room}
        text: Quicklime has been flung about by the shovelful, and has set in white fans.
      - name: Placarded ${room}
        text: "A captain’s order is nailed up: anyone seen on the road will be shot with arrows."
        looks:
          - at: Order
            text: On the back a nurse asks for flour, and the captain has written “Tonight, at the stone.”
      - name: Chalked ${room}
        text: A rota of thirty nurses has been rubbed out and rewritten until three names share every watch.
      - name: Tattered ${room}
        text: Flags, curtains and a wedding dress lie half torn into bandages.
      - name: Sooty ${room}
        text: Bedding was burned here, so much that the ash has a path trodden through it.
      - name: Littered ${room}
        text: Blunt arrows lie in a sheaf, each with a letter from home tied behind the head.
        looks:
          - at: Letters
            text: All give news of the harvest. Their writers’ families still farm nearby.
      - name: Signed ${room}
        text: Sixty names are scratched under the words WE ARE GOING UP NOW.
  - story: The physicians drove a shaft to make the healing spring run faster, and broke into a vein of scalding, sulphurous water. The patients were carried out in one night through the steam. The old spring never ran sweet again.
    traces:
      - name: Crusted ${room}
        text: A yellow crust runs all round at knee height, dead level.
      - name: Roped ${room}
        text: Knotted sheets are strung at waist height, for people to follow blind.
      - name: Blistered ${room}
        text: The limewash overhead has been steamed off, and hangs in curls.
      - name: Strewn ${room}
        text: Crutches lie where they were dropped when their owners were picked up and carried.
      - name: Chalked ${room}
        text: A count of patients is chalked up in haste. It ends 311 OF 311, ALL OUT.
      - name: Tarnished ${room}
        text: Dosing spoons lie spilled from a tray, all turned black, and there is a smell of bad eggs.
      - name: Cluttered ${room}
        text: Drill rods lie in a bundle, the last of them bent like a hook.
        looks:
          - at: Rods
            text: A tag reads, “One more fathom should do it.” A straight one makes a crowbar.
      - name: Dammed ${room}
        text: Mattresses were piled here as a dam, and minerals have turned them hard as stone.
  - story: A new spring was opened, and no one who drank from it died. Nor did they mend, or sleep. After eleven years the patients asked to be walled into the lowest ward, and the nurses, who had drunk too, did it from the inside.
    tone: grim
    traces:
      - name: Charted ${room}
        text: A pulse chart runs all the way round. It falls to nothing in the first yard, and the daily entries go on.
      - name: Trodden ${room}
        text: Bare feet have worn a groove here, four paces long, with a hollow at each turn.
      - name: Littered ${room}
        text: Hundreds of drinking cups have been smashed, and the pieces ground small.
      - name: Placarded ${room}
        text: A petition is pinned up, with three hundred signatures under the one word PLEASE.
      - name: Cluttered ${room}
        text: Coffin lids lean in a stack, each chalked RETURNED TO WARD.
      - name: Murmuring ${room}
        text: A cough comes up through the ground, and another answers it.
        looks:
          - at: Cough
            text: It is far below any passage. If someone knocks, both stop.
      - name: Strewn ${room}
        text: Empty poppy bottles stand in ranks, their labels giving ever larger doses for one patient.
      - name: Daubed ${room}
        text: IF WE ASK TO BE LET OUT, DO NOT is painted in a nurse’s neat letters.

hospital-approach:
  - text: A ring of whitewashed stones circles the hill. By the path, one is hollowed into a bowl, where coins were left in vinegar.
    adds: hillside
  - text: Steam rises from a stream that never freezes. Old crutches have been planted along its bank, and some have taken root.
    adds: hillside
  - text: Feverfew and poppies have escaped from a walled garden and taken the whole slope. A yellow rag flies from a mast.
    adds: hillside
  - text: The cart ruts going up the hill are deep, and those coming down are shallow. The grass lies in long, very green rectangles.
    tone: grim
    adds: hillside
  - text: Signboards along the track list what the waters cure. The last lists what they cause.
    tone: wry
    adds: hillside

hospital-levels:
  - The Forty-Day Wards
  - The Fever Galleries
  - The Warm Springs
  - The Nurses’ Range
  - The Lepers’ Streets
  - The Dispensaries
  - The Foul Side
  - text: The Wards Past Hope
    tone: grim
  - text: The Paying Patients
    tone: wry

hospital-hook:
  - text: A midwife needs the fever remedy of ${founder}, which was written up in the ${room}. She offers 40 gp and her care for a year.
    thing:
      name: Remedy
      text: A glazed tile gives the dose of willow bark for every age. It can be copied in a turn.
      by: the midwife
  - text: An old ferryman’s mother was taken to the lazaret when he was six. He offers 25 gp and free crossings for her bed tag, from the ${room}.
    thing:
      name: Bed tag
      text: A tin disc on a nail. On the back she has scratched a boy’s name and a boat.
      by: the ferryman
  - text: Shepherds will not graze the hill until the quarantine is lifted in due form. The parish pays 30 gp to have the yellow flag fetched from the ${room}.
    thing:
      name: Yellow flag
      text: It hangs from a spike, stiff with old smoke, and is quite safe to handle.
      by: the parish
  - text: Every night a sick girl hears a handbell under the hill, and says that it is nearly her turn. Her father offers 50 gp to have it silenced in the ${room}.
    tone: grim
    thing:
      name: Handbell
      text: It stands on a list of names, of which hers is the first not struck out. With the clapper removed, she sleeps.
      by: the girl’s father
  - text: A squire in perfect health has run out of diseases to suspect. He offers 35 gp for the catalogue that ${founder} kept in the ${room}.
    tone: wry
    thing:
      name: Catalogue
      text: It lists nine hundred ailments. Anyone who reads it for a turn itches.
      by: the squire

hospital-site:
  - the Old Lazaret
  - Fever Wells
  - the Pest House
  - Bitterspring
  - Yellow Flag Hill
  - the Lepers’ Baths

hospital-caves:
  - name: Mother Spring
    furniture: [{kind: pool, at: centre}]
    text: Warm water wells up in a basin of orange stone. Tin eyes, hands and hearts are nailed all over the rock above it.
    looks:
      - at: Water
        text: It tastes of iron. A turn’s soaking eases stiff limbs, but closes no wound.
    also:
      - tone: grim
        text: Straps are bolted to the rim of a warm spring, four to a place. The lowest pair is under water.
        looks:
          - at: Straps
            text: They were fastened at the smallest hole, and have been stretched.
  - name: Sweating Cave
    adds: dry-floor
    furniture: [{kind: bench, at: scattered}]
    text: Hot air breathes from a crack. Plank seats stand at measured distances from it, marked FIRST WEEK to SIXTH.
    looks:
      - at: Crack
        text: A wooden plug hangs beside it. Soaked clothes dry here in a turn.
  - name: Mud Wallow
    furniture: [{kind: pit, at: centre}]
    text: A canvas sling dangles over a hollow of grey mud, which still holds the print of a back.
    looks:
      - at: Mud
        text: Smeared on, it soothes stings and hides a person’s scent for an hour.
    also:
      - tone: wry
        looks:
          - at: Mud
            text: A notice asks bathers to count themselves on leaving. The mud holds eleven slippers.
  - name: Leech Pool
    furniture: [{kind: pool, at: centre}]
    text: A wading rail crosses a weedy pool. Jars with pierced lids wait at the end of it.
    looks:
      - at: Pool
        text: A bare leg comes out with 1d6 leeches, harmless if salted off.
  - name: Salt Ward
    furniture: [{kind: bed, at: scattered}]
    text: Cots stand under a roof that glitters with salt. The air is dry enough to sting the lips.
    looks:
      - at: Cots
        text: Breaths per minute are notched on each frame, and most of the counts improve.
    also:
      - tone: grim
        text: Salt has grown over several cots, and over the blankets, which are not flat.
        looks:
          - at: Blankets
            text: Each crust has a small hole at the mouth, kept open by something.
  - name: Lime Pit
    size: [medium, large]
    furniture: [{kind: pit, at: centre}]
    text: A plank chute slopes into a natural shaft, white all the way down. A prayer is cut where the bearers stood.
    looks:
      - at: Shaft
        text: It is filled to within ${10 ft} of the top. The lime burns wet skin.
    also:
      - tone: grim
        looks:
          - at: Shaft
            text: A line of handholds has been dug in the lime, from the bottom to within a foot of the top.
  - name: Lepers’ Hamlet
    size: [medium, large]
    furniture: [{kind: hearth, at: corner}]
    text: Wattle huts lean on the rock around a shared hearth. Every latch and tool has a loop, to be worked by the wrist.
    looks:
      - at: Tools
        text: One harness straps a knife or a torch to a forearm, leaving the hand free.
  - name: Dripping Cure
    furniture: [{kind: throne, at: centre}]
    text: A chair with a neck brace is set under a stalactite. Each drop lands where the forehead would be.
    looks:
      - at: Chair
        text: A turn in it clears drunkenness or a headache.
    also:
      - tone: wry
        looks:
          - at: Chair
            text: The case notes say that every patient declared himself cured within the hour.
  - name: Snow Hole
    adds: dry-floor
    size: [small, medium]
    furniture: [{kind: crates, at: corner}]
    text: Cold air pours from a cleft packed with straw. Bladder caps for fevered heads fill a box beside it.
    looks:
      - at: Cleft
        text: An arm’s length in there is still ice, enough for a helmetful.
  - name: Crutch Grotto
    text: Hundreds of crutches hang from the roof, and dripstone has joined the oldest to it.
    looks:
      - at: Crutches
        text: Each bears a name and the date of a cure. The newer ones will take a person’s weight.
    also:
      - tone: wry
        looks:
          - at: Crutches
            text: All are by one carpenter, whose bill “for three hundred miracles” hangs among them.
  - name: Mould Garden
    furniture: [{kind: fungus, at: scattered}]
    text: Loaves were laid out on the damp rock, and have become cushions of blue-green fur. Each has a numbered peg.
    looks:
      - at: Loaves
        text: Peg 9 is tagged “For wounds that smell”. A poultice of it stops a cut festering.
  - name: Calling Cleft
    furniture: [{kind: bench, at: head}]
    text: A bench faces a fissure on the ${head} side, from which comes a thread of fresh air. The stone is polished at ear height.
    looks:
      - at: Fissure
        text: Families spoke down it from the hillside. It still carries a voice, and nothing thicker than a string.

hospital-rooms:
  - name: Admitting Hall
    place: entrance
    furniture: [{kind: desk, at: head}]
    text: A desk stands against the ${head} wall, behind a red line and a gap of three paces. A pair of very long tongs lies across it.
    looks:
      - at: Desk
        text: The register gives each arrival’s ship, symptoms and next of kin. The tongs reach ${6 ft}.
    also:
      - tone: grim
        looks:
          - at: Desk
            text: The date of death has been filled in for every arrival, in the same ink as the name.
  - name: Double Grille
    adds: dry-floor
    place: entrance
    furniture: [{kind: bench, at: walls}]
    text: Two lattices, a pike’s length apart, screen off a strip of paving. The benches facing them are worn at the front edge.
    looks:
      - at: Lattices
        text: A tray runs between them on a cord, through a trough that held vinegar.
  - name: Turning Hatch
    size: [small, medium]
    place: entrance
    furniture: [{kind: wheel, at: head}]
    text: A wooden drum with one open side is set upright in the ${head} wall. A bell pull hangs next to it.
    looks:
      - at: Drum
        text: It turns, and hides a crouching person. The bell has no clapper.
  - name: Stripping Room
    place: entrance
    furniture: [{kind: hearth, at: head}]
    text: Numbered grey gowns hang on pegs. The grate on the ${head} wall is choked with buttons and buckles.
    looks:
      - at: Gowns
        text: Six are wearable. Each has a bell sewn into the hem.
    also:
      - tone: wry
        looks:
          - at: Gowns
            text: They come in one size, and do not close at the back.
  - name: Great Ward
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Box beds with red curtains stand in two rows. A cord runs over each, for pulling oneself upright.
    looks:
      - at: Beds
        text: Each was shared by three. Drawn curtains hide a sleeper completely.
    also:
      - tone: grim
        text: Two rows of beds have their curtains sewn shut from the outside. One seam has been unpicked for the width of an eye.
        looks:
          - at: Seam
            text: The bed is vacant. The loose thread is wound neatly round a bedpost, inside.
  - name: Operating Theatre
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: table, at: centre}, {kind: bench, at: walls}]
    text: Steep benches look down on a narrow table with a box of sawdust under it. A half-minute glass hangs from one leg.
    looks:
      - at: Table
        text: Its drawer holds a bone saw, a tourniquet and a much-bitten strap.
    also:
      - tone: wry
        looks:
          - at: Table
            text: "Record times are painted on it. The best has an asterisk: “Wrong leg.”"
  - name: Dispensary
    furniture: [{kind: shelf, at: walls}]
    text: Blue-and-white jars climb the walls, and the air smells of liquorice. Those on the top shelf are ribbed.
    looks:
      - at: Jars
        text: The ribs marked poisons for hands in the dark. Only senna and clove oil remain.
    also:
      - tone: wry
        looks:
          - at: Jars
            text: They bear two hundred different names, and all contain chalk.
  - name: Drinking Hall
    furniture: [{kind: fountain, at: centre}]
    text: Four bronze spouts lean over a marble basin, each above a stain of a different colour.
    looks:
      - at: Spouts
        text: They are labelled LIVER, SKIN, NERVES and GRIEF. Pumping brings a cupful of warm, salty water.
    also:
      - tone: wry
        looks:
          - at: Spouts
            text: Each has its own price. One pipe feeds all four.
  - name: Ramp Bath
    size: [medium, large]
    furniture: [{kind: pool, at: centre}]
    text: A tiled ramp descends into a bath, with grooves for wheels. Cork collars hang over the edge.
    looks:
      - at: Collars
        text: Each keeps an unarmoured person’s head above water.
  - name: Lying-In Room
    size: [small, medium]
    furniture: [{kind: bed, at: head}]
    text: A horseshoe stool stands by the bed on the ${head} wall. Tiny inked footprints cover the plaster.
    looks:
      - at: Footprints
        text: Each has a date and the word CLEAR, and names the village that took the child.
  - name: Children’s Ward
    furniture: [{kind: bed, at: walls}]
    text: Short cots line the walls beneath a painted farmyard. Strings run from one to the next, with baskets on them.
    looks:
      - at: Baskets
        text: They ferried draughtsmen between players who could not get up.
    also:
      - tone: grim
        text: Over each short cot a child has drawn the same tall nurse, bending. None has given her a face.
        looks:
          - at: Drawings
            text: From cot to cot she bends lower. The last is only apron.
  - name: Matron’s Lodge
    adds: dry-floor
    size: [small, medium]
    furniture: [{kind: table, at: head}]
    text: Thirty small bells on springs hang above a desk on the ${head} wall, each with a wire and a number.
    looks:
      - at: Bells
        text: The wires are cut, all but one. Tugged, it jingles in the nearest room.
    also:
      - tone: grim
        text: Thirty bells hang over a desk on the ${head} wall, all stuffed with wool. One is trembling.
        looks:
          - at: Bell
            text: Its wire goes straight down into the floor. Pulled, it pulls back twice.
  - name: Squint Chapel
    furniture: [{kind: altar, at: centre}]
    text: Glazed booths surround an altar, each with a slot at mouth height. A spoon as long as an oar rests on the step.
    looks:
      - at: Booths
        text: The sick heard the service from them. They bolt from outside.
  - name: Dead House
    place: deep
    furniture: [{kind: table, at: walls}]
    text: Slate slabs line the walls, each with a finger ring on a string. The strings meet at a bell.
    looks:
      - at: Bell
        text: The dead lay here three days, in case of error. Two rescues are recorded on its lip.
    also:
      - tone: grim
        looks:
          - at: Bell
            text: The clapper is worn half away. The attendant’s wax earplugs lie under it.
  - name: Quilted Cell
    size: [small]
    place: deep
    text: Canvas padding covers the walls to twice the height of a head, and swallows every footfall.
    looks:
      - at: Padding
        text: A shout in here cannot be heard outside. The horsehair makes good tinder.
    also:
      - tone: grim
        looks:
          - at: Padding
            text: Behind a slit is a hollow the size of a person, facing the room.
  - name: Physicians’ Hall
    size: [medium, large]
    place: deep
    furniture: [{kind: table, at: centre}]
    text: High chairs surround a table set with glass flasks. A wheel of twenty shades of yellow is painted on the ceiling.
    looks:
      - at: Wheel
        text: Each shade names a disease. A healer who studies it for a turn can tell poison from fever.
    also:
      - tone: wry
        looks:
          - at: Table
            text: The minutes record a six-day debate on one patient, who went home on the second.
  - name: Wax Museum
    place: deep
    furniture: [{kind: shelf, at: walls}]
    text: Wax faces look out of glass cases, showing one rash on each of its twelve days.
    looks:
      - at: Faces
        text: The cards say that it stops being catching on the ninth. One can be worn as a mask.
    also:
      - tone: grim
        looks:
          - at: Faces
            text: All twelve are casts of one man. The first card reads, “Healthy. Infected at noon.”
  - name: Founder’s Sickroom
    size: [small, medium]
    place: deep
    furniture: [{kind: bed, at: head}]
    text: A common ward cot on the ${head} wall is railed off like a shrine. A notebook hangs from it.
    looks:
      - at: Notebook
        text: In it ${founder} records catching the fever, hour by hour, with advice for the next case.
  - name: Private Suite
    size: [medium]
    furniture: [{kind: bed, at: head}]
    text: A swan-shaped bed stands against the ${head} wall, under a ceiling painted with open sky.
    looks:
      - at: Bed
        text: A crank raises the head. The crest on the linen has been unpicked, to hide who lay here.
    also:
      - tone: wry
        looks:
          - at: Bed
            text: The chart shows nineteen years of treatment for “feeling that something is coming on”.
  - name: Boiling House
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: cauldron, at: walls}]
    text: Coppers are bricked into the walls, with a red-tiled side for linen coming in and a white for linen going out.
    looks:
      - at: Coppers
        text: A cake of lye soap lies in one. Wetted, it makes ${10 ft} of floor too slick to run on.
  - name: Broth Kitchen
    furniture: [{kind: hearth, at: head}]
    text: Spouted cups hang by the hundred over a range on the ${head} wall. A slate divides them into FULL, HALF and SIPS.
    looks:
      - at: Range
        text: A slab of dried broth remains in the oven. Boiled, it feeds four.
  - name: Bellows Room
    furniture: [{kind: wheel, at: centre}]
    text: A treadle wheel works two leather bellows as big as carts. Canvas pipes lead up from them to the ceiling.
    looks:
      - at: Wheel
        text: A minute’s treading clears the room of smoke or fumes, with a loud groan.
  - name: Nurses’ Dormitory
    furniture: [{kind: bed, at: walls}]
    text: Narrow beds line the walls, with a starched cap on each post. The mattresses are hollowed by use in shifts.
    looks:
      - at: Caps
        text: A will is folded inside every one, as the rule required.
  - name: Red Room
    size: [small, medium]
    furniture: [{kind: bed, at: centre}]
    text: Walls, bed hangings and lamp glass are all the same deep red. Padded mittens are tied to the bed.
    looks:
      - at: Lamp glass
        text: Red light was thought to prevent scars. The pane fits a lantern, and halves its reach.
  - name: Hall of Donors
    size: [medium, large]
    furniture: [{kind: statue, at: head}]
    text: Plaques cover the walls, each giving a name and a number of beds. On the ${head} side a statue of ${founder} holds out a cup.
    looks:
      - at: Cup
        text: Water poured in runs out through the other hand, strained clear.
  - name: Discharge Office
    size: [small, medium]
    furniture: [{kind: table, at: head}]
    text: A screw press stands on a counter on the ${head} wall, under a board with forty peg holes.
    looks:
      - at: Press
        text: It stamps a clean bill of health. Three blanks remain, and gatekeepers still respect them.
    also:
      - tone: grim
        looks:
          - at: Press
            text: The die that stamps CURED is still in its maker’s wrapping.
  - name: Bonesetter’s Room
    furniture: [{kind: table, at: centre}]
    text: Pulleys and sandbags hang above a padded table. Plaster shells of arms and legs are heaped beneath.
    looks:
      - at: Pulleys
        text: With their cord they lift ${200 lb}.
  - name: Unlisted Ward
    place: hidden
    furniture: [{kind: bed, at: corner}]
    text: One bed stands inside three curtains, with a washbasin between each and the next.
    looks:
      - at: Bed
        text: Its notes describe a new disease, and end, “Tell no one that it was here. It went no further.”
    also:
      - tone: grim
        looks:
          - at: Bed
            text: The notes say that the disease is caught by reading about it. That is on the last page. It does no harm now.
  - name: Poppy Closet
    size: [small]
    place: hidden
    furniture: [{kind: shelf, at: head}]
    text: An iron cupboard on the ${head} wall has three keyholes, and stands ajar. A sweet, heavy smell comes from it.
    looks:
      - at: Cupboard
        text: Scrapings make one dose, which puts a willing drinker to sleep for an hour.
  - name: Sweethearts’ Cupboard
    size: [small, medium]
    place: hidden
    furniture: [{kind: bench, at: corner}]
    text: A pane of thick glass is propped upright on a bench. Both faces are clouded with handprints.
    looks:
      - at: Glass
        text: A nurse and a patient scratched a calendar on it. The fortieth day is ringed.

hospital-anywhere:
  - name: Smoking Place
    furniture: [{kind: brazier, at: centre}]
    text: Slit letters lie on a mesh above a pan of sulphur, browned like toast.
    looks:
      - at: Letters
        text: They were being cleansed for the post. Lit, the pan gives a turn of choking smoke.
    also:
      - tone: grim
        looks:
          - at: Letters
            text: All say “I am much better, do not come”, in the same handwriting.
  - name: Vinegar Store
    furniture: [{kind: barrels, at: corner}]
    text: Sponges on sticks bristle from a tub among the casks. The sharpness makes the eyes run.
    looks:
      - at: Casks
        text: One is a third full. A soaked sponge over the nose masks any stench for an hour.
  - name: Mask Store
    furniture: [{kind: rack, at: head}]
    text: Beaked leather masks hang on the ${head} side, above waxed coats that stand up by themselves.
    looks:
      - at: Masks
        text: The beaks are stuffed with mint. One is sound, but its lenses halve the wearer’s sight.
    also:
      - tone: grim
        text: Beaked masks hang in a row on the ${head} side. The lenses of one are misted on the inside.
        looks:
          - at: Mask
            text: Wiped, it mists again, about twelve times a minute.
  - name: Litter Halt
    text: Stretchers lean in a stack, red-handled at the patient’s head and white at the feet.
    looks:
      - at: Stretchers
        text: Two are sound. With one, two bearers move a casualty at full walking pace.
  - name: Lint Store
    adds: dry-floor
    furniture: [{kind: baskets, at: scattered}]
    text: Hampers overflow with scraped linen, and wisps of it drift at every step.
    looks:
      - at: Hampers
        text: Deep down are twelve clean bandages. The rest burns in a flash.
  - name: Limb Shop
    furniture: [{kind: table, at: corner}]
    text: Wooden legs hang overhead in order of length. A jointed hand is clamped to the workbench.
    looks:
      - at: Hand
        text: A thumbscrew locks its fingers round a rope or a torch.
    also:
      - tone: wry
        looks:
          - at: Legs
            text: The most popular model is hollow, with a cork.
  - name: Bleeding Station
    adds: dry-floor
    furniture: [{kind: throne, at: centre}]
    text: A chair has one long arm, with a pole to grip. Notched pewter bowls are nested beneath it.
    looks:
      - at: Bowls
        text: They measure by the ounce. A spring lancet lies in the top one.
    also:
      - tone: grim
        text: A gutter runs from the arm of a chair to a hole in the ground. The rim of the hole has been licked smooth.
        looks:
          - at: Hole
            text: A card by it gives the quantity due each night, and says, “Never be late.”
  - name: Convalescents’ Walk
    furniture: [{kind: bench, at: scattered}]
    text: A rope handrail loops from bench to bench, with the number of paces painted at each.
    looks:
      - at: Benches
        text: The last is inscribed, “Those who walk this far unaided may go home.”
  - name: Cargo Store
    furniture: [{kind: sacks, at: scattered}]
    text: Bales of wool have been slit and turned out to air, each under a ship’s name and a date.
    looks:
      - at: Bales
        text: Porters thrust their arms in daily, and were watched for spots. The wool is safe now, and breaks a fall.
  - name: Clapper Store
    text: Wooden clappers hang in bunches, with grey hoods and begging bowls on long handles.
    looks:
      - at: Clappers
        text: Country people still step off the road at the sound, and do not look under the hood.
  - name: Night Station
    furniture: [{kind: table, at: corner}]
    text: A shaded lamp stands on a small table, by a candle ringed into hours and some knitting.
    looks:
      - at: Table
        text: The night book lists who woke, who drank and who wanted a hand held.
    also:
      - tone: grim
        looks:
          - at: Table
            text: Each night’s entry thanks “the other nurse” for sitting with the worst cases. The rota shows only one.
  - name: Shroud Shop
    adds: dry-floor
    furniture: [{kind: table, at: centre}]
    text: A bolt of coarse linen is unrolled across a trestle, on which three lengths are marked.
    looks:
      - at: Linen
        text: There are ${30 ft} left, with a curved needle stuck in the end.
    also:
      - tone: grim
        text: Finished shrouds lie folded on a trestle, each with a name tape. The top few are not yet dusty.
        looks:
          - at: Shrouds
            text: There is one for each of the party, of the right length. The tapes are still blank.
  - name: Dead Cart Stand
    furniture: [{kind: cart, at: centre}]
    text: A high-sided cart rests on its shafts, with its wheels bound in felt.
    looks:
      - at: Cart
        text: It carries ${400 lb} without a sound, so that the sick need not hear it pass.
    also:
      - tone: grim
        looks:
          - at: Cart
            text: A mallet hangs by the driver’s place, on a well-worn loop.
  - name: Bottling Place
    furniture: [{kind: crates, at: corner}]
    text: Stone bottles stand in crates, each stamped with a spring and the name of ${founder}.
    looks:
      - at: Bottles
        text: Five are still sealed. Shaken, one fires its cork ${20 ft}.
    also:
      - tone: wry
        looks:
          - at: Bottles
            text: The label promises to cure both sleeplessness and sleep.
  - name: Goat Stalls
    furniture: [{kind: cage, at: corner}]
    text: Low cradles are fitted into a pen, each beneath a frame for a goat to stand in.
    looks:
      - at: Cradles
        text: Orphans were suckled here. Each tag pairs a child’s name with a goat’s.
  - name: Weighing Place
    furniture: [{kind: throne, at: centre}]
    text: A wicker seat hangs from a steelyard. Columns of weekly weights are chalked within reach of it.
    looks:
      - at: Steelyard
        text: It is true to the ounce, up to ${300 lb}.
    also:
      - tone: grim
        looks:
          - at: Weights
            text: One patient, given no food, gains steadily for nine weeks, and then loses it all in a night.
  - name: Tooth-Drawer’s Pitch
    furniture: [{kind: bench, at: corner}]
    text: A garland of molars hangs over a low bench. Two grooves in front of it show where heels dug in.
    looks:
      - at: Bench
        text: The pincers under it will draw a nail as well as a tooth.
    also:
      - tone: wry
        looks:
          - at: Bench
            text: "A drum lies under it, with a note: “Louder when the next one is waiting.”"
  - name: Eye Ward
    text: Cords cross at waist height, one knotted, one plaited, one strung with beads.
    looks:
      - at: Cords
        text: The knotted one leads to the exit that is nearest to the way out.
  - name: Steam Ward
    furniture: [{kind: bed, at: scattered}]
    text: Canvas hoods are pitched over cots, each with a long-spouted kettle. They smell of pine tar.
    looks:
      - at: Kettles
        text: Set on a flame, one whistles after five minutes.
    also:
      - tone: grim
        text: Canvas hoods are laced down over cots. One has been sucked inward, and keeps the shape of an open mouth.
        looks:
          - at: Hood
            text: There is nothing under it. Smoothed out, it slowly draws in again.
  - name: Notary’s Corner
    furniture: [{kind: desk, at: head}]
    text: A writing desk on the ${head} side has a speaking trumpet ${10 ft} long, for taking down wills.
    looks:
      - at: Trumpet
        text: Held to the ear, it picks up a whisper at ${30 ft}.
    also:
      - tone: wry
        looks:
          - at: Desk
            text: One patient dictated fourteen last wills here, to three successive notaries.
  - name: Keepsake Store
    furniture: [{kind: shelf, at: head}]
    text: Combs, pipes and dolls fill pigeonholes on the ${head} side, each ticketed NOT TO LEAVE.
    looks:
      - at: Tickets
        text: They give the owners’ villages, where any of these things would earn a night’s welcome.
  - name: Physic Loft
    text: Willow bark and poppy heads hang from lines overhead, and rattle when the air moves.
    looks:
      - at: Bark
        text: A chewed strip dulls pain for an hour. The poppies are spent.
  - name: Pill Shop
    furniture: [{kind: table, at: centre}]
    text: Grooved boards cover a table, and grey pellets have rolled off it in all directions.
    looks:
      - at: Pills
        text: They are hard as shot, and serve as sling stones.
    also:
      - tone: wry
        looks:
          - at: Pills
            text: They are of metal, and labelled EVERLASTING. PLEASE RETURN AFTER USE.
  - name: Plague Saint’s Shrine
    adds: dry-floor
    furniture: [{kind: statue, at: head}]
    text: A wooden saint on the ${head} side points to a sore on his leg. Real bandages have been tied round it, layer on layer.
    looks:
      - at: Bandages
        text: Each bears a patient’s name. The dog at his feet has a hollow loaf, where candle ends were left.
    also:
      - tone: grim
        looks:
          - at: Bandages
            text: The outermost is dry. Each one under it is damper, and warmer.
  - name: Straw Store
    furniture: [{kind: bed, at: corner}]
    text: "Empty ticks are piled by a bank of straw. A rule is daubed above: ONE PATIENT, ONE FILLING, THEN BURN."
    looks:
      - at: Ticks
        text: Each makes a sack big enough to hold a person.
  - name: Token Office
    furniture: [{kind: table, at: corner}]
    text: Lead discs stamped with a clapper spill from a mould on a counter.
    looks:
      - at: Discs
        text: This was the only money allowed inside, so that no coin carried sickness out. It buys nothing now.
  - name: Ratcatcher’s Post
    adds: dry-floor
    furniture: [{kind: cage, at: scattered}]
    text: Wire traps are strewn under a chart with two lines, RATS and CASES, which rise and fall together.
    looks:
      - at: Traps
        text: Three still spring. The chart is endorsed, “Shown to the physicians. Not believed.”
  - name: Pot Scullery
    text: Chamber pots are stacked in columns higher than a head, numbered by bed.
    looks:
      - at: Pots
        text: A nudge brings a column down, and the crash calls for a wandering monster check.
    also:
      - tone: wry
        looks:
          - at: Pots
            text: A portrait of the senior physician is glazed inside each. Toppling them calls for a wandering monster check.
  - name: Last Week’s Camp
    furniture: [{kind: bed, at: scattered}]
    text: Packed bundles sit at the foot of pallets. Beside each are strokes in fives, stopping just short of forty.
    looks:
      - at: Bundles
        text: They hold clean shirts, and presents whittled for children.
    also:
      - tone: grim
        text: Beside each pallet is a tally of thirty-nine, struck out, and another under it, down to the ground.
        looks:
          - at: Tallies
            text: Any cough restarted everyone’s count. One pallet has been dragged far from the rest, and has no pillow.
  - name: Musicians’ Corner
    furniture: [{kind: dais, at: corner}]
    text: A harp with slack strings stands on a low platform. Its music is headed by ailments in place of titles.
    looks:
      - at: Harp
        text: Tuned, it plays very softly. The piece “For Those Who Cannot Sleep” is a lullaby still sung nearby.
    also:
      - tone: wry
        looks:
          - at: Music
            text: The bagpipe part is headed “For Clearing Beds”.

hospital-motifs:
  - name: Yellow line
    answer: The line kept the sick from the well, and its arrowheads point to the clean side. Followed that way, it always leads towards an entrance.
    details:
      - text: A yellow stripe crosses the ground, barbed with arrowheads.
        at: Arrowheads
        look: They point to the exit nearest the way out.
      - text: Two paths are worn underfoot, with a line of yellow paint between.
        look: The nurses’ path, the narrower, heads for the surface.
      - text: A yellow line has been repainted three times, each time taking more ground.
        look: The sick side grew. The newest arrows still point out.
      - text: A pair of clogs waits with its toes against a yellow stripe.
        look: Nurses changed shoes here. The heels are towards the way out.
      - text: Hopscotch squares are scratched across a band of yellow, half on either side.
        look: Sick and well children shared it. HOME is at the end nearer the surface.
  - name: Blue cups
    answer: The nurses tested water with these cups, whose glaze turns white in anything unfit to drink. A whole one can be carried off, and works three more times.
    details:
      - text: A blue cup hangs from a spike by a loop of bandage.
        at: Cup
        look: It is whole, and will test three drinks.
      - text: Chips of blue glaze crunch underfoot.
        look: One chip, dropped in a drink, tests it once.
      - text: Under an old drip mark stands a cup, blue outside and white within.
        look: The drip was foul, and the cup is spent.
      - text: Two cups are painted at eye level, a blue one ticked and a white one crossed.
        look: This was the lesson for patients who could not read.
      - text: A rag doll has been propped up with a tiny blue cup in its lap.
        look: The toy is real glaze, good for one test.
  - name: Night round
    tone: grim
    answer: A nurse who died on duty still makes her round, unseen. Anyone who sleeps here wakes tucked in tightly; whoever has the fewest hit points wakes with a bandage tied under the jaw, as for burial.
    details:
      - text: A blanket on the ground has been turned down at one corner.
        at: Blanket
        look: It is warm. If rumpled, it is straight again when next seen.
      - text: Drops of candle wax lead across, pausing every two paces.
        at: The candle’s bearer
        look: She stops where beds once were. The last drop is soft.
      - text: There is a creak of starched cloth, and a breath of camphor.
        look: The most hurt of the party feels two cold fingers on the wrist.
      - text: A slate on a nail reads NEW ADMISSIONS, and a number.
        at: Number
        look: It is the number of the party. One is marked “not long”.
      - text: Two coins of lead and a rolled bandage are laid out on a clean cloth.
        at: Coins
        look: They are for eyes and jaw. Taken, they turn up in the weakest one’s pack.
  - name: Complaints
    tone: wry
    answer: The patient in Bed 12 stayed thirty years and complained of everything, in writing and accurately. Each note tells something true of the room where it is found.
    details:
      - text: A note signed “Bed 12” is wedged in a crack. It begins, “The draught”.
        at: Note
        look: It lists every way out of here, secret ones included.
      - text: A paper headed “Further to my last” is stuck up with ointment.
        look: Bed 12 objects to any trap here, or else to the lack of excitement.
      - text: A box marked SUGGESTIONS has burst.
        look: All are from Bed 12. The top one says which exit is the noisiest.
      - text: TOO FAR FROM THE PRIVY is written here in linctus.
        look: Bed 12 adds the exact distance to the nearest stair or entrance.
      - text: A discharge form lies here, marked “Certainly not. Bed 12.”
        look: On the back he reports anything hidden here, as a hazard to slippers.

hospital-prizes:
  - needs: captives
    name: the bleeding bowl of ${founder}
    short: the bowl
    story: ${capital founder} had the healthy hold it for an hour, to lend their strength to the dying. It does not know when to stop.
    use: Once a day it moves up to 1d6 hit points from a willing holder to someone touched.
  - needs: debt
    name: the fee book of ${founder}
    short: the book
    story: In the plague year the villages promised anything, for themselves and their heirs, if their sick were taken in. ${capital founder} never sent the bill.
    use: Once a month, a patient who freely signs it heals twice as fast for a week, and owes the holder a service.
  - needs: flood
    name: the spring ladle of ${founder}
    short: the ladle
    story: When the healing water failed, ${founder} dipped this to call it back. A nurse stood by to count ten and lift it out.
    use: Once a day it fills itself with a pint of warm, clean water.
  - needs: haunting
    name: the silver lancet of ${founder}
    short: the lancet
    story: An orderly was shut in the fever ward to die for stealing it. ${capital founder} later found it in a coat lining, and kept silent.
    use: It grows cold within ${30 ft} of anyone who is dying.
  - needs: host
    name: the cordon flag of ${founder}
    short: the flag
    story: Three warring towns swore on it to hold one line against the plague, under whoever carried it.
    use: Once a week, planted, it gives allies within ${30 ft} +1 to morale for a fight.
  - needs: hunt
    name: the searcher’s wand of ${founder}
    short: the wand
    story: It marked all who had been near the sick, so that ${founder} could have them found and brought in.
    use: Once a week it marks a creature touched, and leans towards it for three days.
  - needs: impostor
    name: the beaked mask of ${founder}
    short: the mask
    story: The dying all asked for ${founder}, so the mask was made to let any nurse be that face and voice.
    use: Once a week, the wearer is taken for a trusted healer by one stranger, for a turn.
  - needs: plague
    name: the fever stone of ${founder}
    short: the stone
    story: ${capital founder} laid it on ten thousand foreheads, and it drew the heat from each. It was to be boiled every night.
    use: Once a week, laid on the brow, it gives a second save against a disease.
  - needs: race
    name: the sovereign phial of ${founder}
    short: the phial
    story: It makes one drop of a true cure at a time. People killed for a place in the queue, so ${founder} put it under wards.
    use: Once a month its drop ends one ordinary disease.
  - needs: rite
    name: the ward bell of ${founder}
    short: the bell
    story: Delirious patients lay still and did as they were told, once ${founder} had sung their names over it.
    use: Once a week, someone named as it rings must save against spells or sit down for a round.
  - needs: sleeper
    name: the smelling bottle of ${founder}
    short: the bottle
    story: It roused patients from any stupor. ${capital founder} sealed it on learning whose slow breath keeps the springs warm.
    use: Once a day, a sniff wakes any sleeper, even from magic.
  - needs: theft
    name: the pomander of ${founder}
    short: the pomander
    story: ${capital founder} wore it through three plagues unharmed. A cured pedlar hung it in a wayside shrine, and it has guarded the district since.
    use: Whoever returns it may take a clove each month, which keeps vermin from a camp for one night.
