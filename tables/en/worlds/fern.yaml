# The Age of Ferns.

fern-world:
  entries:
    name: the Age of Ferns
    arrival: The moon is twice its proper size, and no star is in its place. The air is as rich as wine. There is not a flower, a bird or a blade of grass in the world, and there will be none for ages.
    way-home: The gate, in the middle of the home town, opens at each new moon, on the hour at which each traveller left. It refuses anyone who carries a living thing from this age.
    beyond: "This same land, long before mankind: ferns, volcanoes and great reptiles. What is done there changes the present. The gate at the far end opens at each new moon."

fern-region-mood:
  - One day ${region} will be coal, and farms will stand a mile above it. The castaways of ${home} tread carefully, since anything that they step on may be an ancestor.
  - The scaled kings of ${region} have ruled for a million years, and expect to go on. Nobody in ${home} has had the heart to tell them about the new star.

fern-region-name: ["the ${fern-word} Coal Forest", "the Steaming Shore of ${fern-word}"]

fern-terrain-names:
  entries:
    open: Fern prairie
    woods: Scale-tree forest
    hills: Lava field
    mountains: Volcanoes
    desert: Ash plain
    swamp: Coal swamp
    water: Warm sea
    river: Green river

fern-ground-notes:
  entries:
    open: It is chest high, and hides anything smaller than a cart.
    woods: Nothing rots here, so fallen trunks lie ten deep. No mount can pass.
    hills: It cuts through a pair of boots in three days.
    mountains: "One erupts on 1 in 12 each day: save against breath or take 2d6 damage."
    desert: Every footprint made here will last until the party’s own day.
    swamp: Tar lies under the water, and holds whoever leaves the path on 1 in 6.
    water: Its tides run a mile inland, twice a day.

fern-feature-name-woods: ["the ${fern-word} Scalewood", "the ${fern-word} Tangle"]

fern-feature-name-hills: ["the ${fern-word} Clinkers", "the ${fern-word} Flows"]

fern-feature-name-mountains: ["the ${fern-word} Fires", "the ${fern-word} Cones"]

fern-feature-name-desert: ["the ${fern-word} Ashes", "the ${fern-word} Pall"]

fern-feature-name-swamp: ["the ${fern-word} Tars", "the ${fern-word} Mire"]

fern-feature-name-lake: ["the ${fern-word} Shallows", "the ${fern-word} Sea"]

fern-feature-name-sea: ["the ${fern-word} Shallows", "the ${fern-word} Sea"]

fern-feature-name-river: ["the ${fern-word} Flood", "the ${fern-word} Wallow"]

fern-laws:
  - kind: time
    name: Tread lightly
    text: "Keep a tally of the native creatures that the party kills. When they go home, roll 1d20: at or under the tally, something has always been otherwise. Roll 1d4: a friend was never born; a town has another name and ruler; an enemy is kin; or everyone has a slight tail."
  - kind: fire
    name: Rich air
    text: Everything burns, even wet. Fire does 1 more on each die, and sets alight whoever fails a save against breath, for 1d6 a round until doused. Torches last half as long. Nobody needs to rest after a fight.
  - kind: scale
    name: Nothing stops growing
    text: Each full week here, a traveller gains a hand in height and 1 hit point, and needs one more ration a day. After three weeks no armour fits. It all wears off at the same rate at home.
  - kind: heat
    name: Hothouse
    text: Travellers need twice the water. Each day’s march in metal armour calls for a save against poison, or 1d6 damage. Reptiles never tire, and win every tied initiative.

fern-weather:
  dice: 2d6
  rows: {2-3: Falling stars, 4-5: Ashfall, 6-8: Steam, 9-10: Hot rain, 11-12: Wildfire}

fern-perils:
  - at: Weather
    text: "A wildfire drives everything before it: make two more checks for encounters, and all that is met is fleeing. Ashfall halves speed. Steam limits sight to ${60 ft}."

fern-landmarks:
  - name: the First Beach
    symbol: spring
    text: Fish with stumpy fins are hauling themselves out of a pool, one at a time. Most turn back.
    looks:
      - at: Fish
        text: Each one killed counts as five creatures on the tally. Each one helped takes one off it, up to three.
  - name: the Young Crag
    symbol: rock
    text: A rock that the party knows from home stands here, sharp and new.
    looks:
      - at: Cleft
        text: Anything of stone or gold left in it will be there in their own day, unless someone finds it first, on 1 in 6.
  - name: the Flower
    symbol: plant
    text: One small white flower grows among the ferns. It is the first, and a beetle is thinking about it.
    looks:
      - at: Flower
        text: Its scent cures any disease. If it is picked, there are no flowers at home, and never were.
  - name: the Nursery
    symbol: nest
    text: Mud nests cover a plain as far as can be seen, each a neck’s length from the next.
    looks:
      - at: Eggs
        text: One feeds ten for a day. Each turn among them, a mother comes on 1–2 on 1d6.
  - name: the Amber Spring
    symbol: tree
    text: Gold resin pours from a split trunk, and sets as it falls. A boot sticks out of it.
    looks:
      - at: Resin
        text: A thing or a willing person sealed in it lasts unharmed until dug out. That is one way home.
  - name: the Familiar Skeleton
    symbol: bones
    text: Human bones lie in the mud, half turned to stone already. They wear gear that one of the party wears now.
    looks:
      - at: Bones
        text: A notch shows what killed them. Forewarned, that character may reroll one fatal roll, and the bones then vanish.
  - name: the Star Sight
    symbol: stone
    text: A pierced stone is aimed at one red star. The hole has been widened eleven times.
    looks:
      - at: Hole
        text: The elders’ figures beside it give the day of the impact. They will trade any secret for passage through the gate.
  - name: the Unborn God
    symbol: mound
    text: A hill of warm clay has the rough shape of a god whom the party knows. Nobody has believed in it yet.
    looks:
      - at: Clay
        text: The first prayer said here is granted, as a cleric’s spell of up to level 3. Its wording is in the liturgy at home.
  - name: the Wet Diamonds
    symbol: crystal
    text: Blue mud bubbles up a pipe, and leaves a crust of sparks.
    looks:
      - at: Crust
        text: Each turn of raking finds a stone of 50 gp, and calls for a save against breath or 2d6 damage.
  - name: the Ancestors’ Burrow
    symbol: den
    text: Small furry things peer from under a root. One has an expression that runs in a character’s family.
    looks:
      - at: Burrow
        text: Fed, they follow the party and squeak at danger, so that it is never surprised. They must not come to harm.

fern-ruins:
  - name: the Basking Steps
    symbol: pyramid
    text: Black terraces face the sun, each with hollows worn by coils. The highest has been cold for years.
    looks:
      - at: Hollows
        text: An hour in one gives a dream in the elders’ speech, which the dreamer then understands.
  - name: the Hunting Lodge
    symbol: camp
    text: "A floating walkway leads from a trampled pavilion. A notice says: “Do not leave the path.”"
    looks:
      - at: Rack
        text: One gilded crossbow is left, with six bolts that each do 3d6 damage to a reptile.
  - name: the Cones’ Library
    symbol: tower
    text: A tower with ramps for stairs holds metal books. Their makers borrowed minds from every age to write them.
    looks:
      - at: Books
        text: A day’s search finds one in a character’s own hand, which answers one question about next year.
  - name: the Egg Foundry
    symbol: works
    text: "Rows of stone vats hold things that were being tried: a winged snake, a bull with a beak."
    looks:
      - at: Last vat
        text: It holds the first dragon, as long as a finger. It will remember any kindness, and be alive at home.
  - name: the Great Fence
    symbol: wall
    text: Trunks bound with bronze run across a valley. There is one gap, and the posts lean outwards.
    looks:
      - at: Gong
        text: It was for feeding time. Struck, it brings the largest thing on the encounter table in a turn.
  - name: the Deep Ark
    symbol: dome
    text: The elders began a vault in which to sleep through what is coming. They stopped to argue over who should go in.
    looks:
      - at: Cells
        text: A sleeper wakes in the party’s own day, far underground. Nine of the hundred cells are taken.
  - name: the Brass Saddle
    symbol: machine
    text: A seat with levers lies rusting in a ring of burnt fern. Its rider’s hat is some way off.
    looks:
      - at: Levers
        text: One still works, once. It sends up to six people back by one day.

fern-lair-look:
  - text: A ring of mud as wide as a barn is heaped with steaming fronds.
    symbol: nest
  - text: A tube in the lava is still warm at the back, and its floor is polished by scales.
    symbol: cave
  - text: A rib cage as big as a hall stands in the tar, with a causeway of smaller bones.
    symbol: bones
  - text: A hollow scale-tree has been clawed open at the height of a church roof.
    symbol: tree
  - text: A hot spring has built terraces of white stone, each with a wallow in it.
    symbol: spring

fern-town-look:
  - The town stands on a deck of trunks, higher than the tallest neck. Its rubbish is all burnt, so as not to puzzle posterity.

fern-village-look:
  - {text: "Huts on stilts are ringed with stakes as long as masts, all leaning outwards.", adds: palisade}
  - The people sweep the path before them as they walk, and eat only what has died already.
  - The roofs are halves of eggshell. A tame thunder-neck serves as the watchtower.
  - Everyone here is busy carving messages to their families, in the hardest stone that they can find.

fern-stronghold-look:
  - A wall of black glass rings a dead crater. The gate is a skull, and its jaw is the portcullis.

fern-trades:
  - burying things for collectors who are not yet born
  - window panes of hawk-fly wing
  - one egg a week, which feeds everybody

fern-inn:
  - at: the Early Arrival
    text: The hammocks swing whenever something walks by. One costs 1 gp, with a steak that overhangs the table.

fern-temple:
  - at: the Chapel of the Gods to Come
    text: Its niches are empty and labelled. Prayers are answered none the less, and wounds cured for 25 gp.

fern-trader:
  - at: The Musk Shop
    text: A pot of thunder-neck dung costs 5 gp. For a day, hunters pass its wearer by on 1–4 on 1d6, and so does everyone else.
  - at: The Reckoner
    text: For 20 gp she works out what a death will have changed, and for 200 gp what to plant to take one off the tally.

fern-townsfolk:
  - who: a noble hunter who shot something, and now has no surname
    wants: to know what was lost at ${site}, and pays 150 gp
  - who: an egg thief with a limp
    wants: a fast runner to be seen near the nests, and offers a third of the egg

fern-town-name: ["${fern-word}", "${fern-word} Gate", "Great ${fern-word}"]

fern-village-name: ["${fern-word}", "${fern-word}", "${fern-word}", "${fern-word}", "${fern-word}", "${fern-word}", "${fern-word} Landing", "New ${fern-word}"]

fern-stronghold-name: ["Fort ${fern-word}", "the ${fern-word} Bastion"]

fern-lair-name: ["the ${fern-word} Haunt", "the ${fern-word} Warning", "the ${fern-word} Loss"]

fern-person-name:
  - {text: "${given-he} ${fern-word}", adds: male}
  - {text: "${given-she} ${fern-word}", adds: female}
