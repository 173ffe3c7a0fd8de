landmarks-land:
  - name: the Weeping Stone
    symbol: rock
    text: A black boulder as big as a barn runs with water from two hollows near its top. Cups hang on pegs all round the base.
    looks:
      - at: Water
        text: It is sweet, and fills any number of skins. Drinkers weep for an hour, and cannot lie until they stop.
    also:
      - text: Wet streaks run down a dark crag like tear tracks, into a basin furred with moss. Mourning bands are tied to a rail before it.
        looks:
          - at: Basin
            text: Whoever washes here and names someone dead is free of fear until the next nightfall.
  - name: Gallows Howe
    symbol: mound
    text: An iron gibbet stands on a low mound. Its cage hangs open and empty, and leans steadily into the wind.
    looks:
      - at: Cage
        text: Anyone shut inside overnight dreams of the nearest lair, and wakes knowing its direction but not its occupants.
      - at: Mound
        text: Nothing that hunts will set foot here. A camp on top is disturbed by no animal.
    also:
      - text: Three stone sockets on a knoll show where the great gallows stood. One beam is left, whittled thin by people wanting splinters.
        looks:
          - at: Beam
            text: A splinter worn in the collar makes any rope break that is put round the wearer, once.
  - name: the Kneeling King
    symbol: statue
    text: A granite monarch ${60 ft} tall kneels with one ear pressed to the ground. His crown has rolled a little way off.
    looks:
      - at: Ear
        text: A listener who crawls underneath hears every large company moving within one hex, and can tell its direction.
      - at: Crown
        text: Lying on its rim, it makes a walled camp for twenty, with a single gap to guard.
    also:
      - text: A crowned colossus has sunk on one knee, offering a sword hilt first to nobody. Birds have nested in the crook of his arm.
        looks:
          - at: Hilt
            text: Someone who lays a hand on it and accepts the surrender is obeyed once by any statue or construct.
  - name: the Stair to Nothing
    symbol: marvel
    tone: wry
    text: Two hundred steps wind upwards with neither wall nor pillar to hold them. They end at a landing with a boot scraper.
    looks:
      - at: Landing
        text: It gives a view of all neighbouring hexes. Climbers who neglect the scraper find the descent takes a whole day.
  - name: the Nine Gossips
    symbol: circle
    tone: wry
    text: Nine stooped stones lean together in a ring. A mutter passes among them, and breaks off when anyone comes within a spear’s length.
    looks:
      - at: Stones
        text: Told a true secret, they repay it with one local rumour. They repeat the secret to the next comer.
    also:
      - text: Nine stooped stones lean together over something on the ground. As travellers come up, one of them is leaning less.
        tone: grim
        looks:
          - at: Ground
            text: It holds a shoe, still warm. Anyone who pushes in to look must save against paralysis or be pinned, for 1d6 damage a round.
  - name: Beggar’s Hearth
    symbol: beacon
    text: A fire burns without fuel in a ring of sooty stones. Generations of travellers have worn seats into the surrounding slabs.
    looks:
      - at: Fire
        text: A brand lit here burns for three days in any weather, but dies if its bearer refuses anyone food.
    also:
      - text: A chimney breast stands in the open with a pot on its hook. Tramps’ signs are scratched all over the bricks.
        looks:
          - at: Signs
            text: A thief can read which settlement nearby is generous, which keeps dogs, and which hangs vagrants.
  - name: the Moored Boulder
    symbol: drift
    tone: plain
    text: A rock the size of a cottage floats ${40 ft} overhead, straining at a chain pinned to the ground. Birds nest on its underside.
    looks:
      - at: Chain
        text: The links climb like a ladder, and the top overlooks all neighbouring hexes.
      - at: Pin
        text: Three people can draw it in a turn. The rock then rises ${10 ft} a round, and never stops.
  - name: the Giant’s Gauntlet
    symbol: relic
    text: An iron glove lies palm down, each finger as long as a rowing boat. Smoke has blackened the opening at the wrist.
    looks:
      - at: Wrist
        text: "Twelve can sleep dry inside. Any clash of weapons makes it clench: save against paralysis or take 2d6 damage."
    also:
      - text: Four iron fingers and a thumb reach up out of the soil, each taller than a doorway. Rust has eaten through at the knuckles.
        looks:
          - at: Knuckles
            text: Inside is a bone, and room to climb down beside it. The hollow palm, ${15 ft} below, is a secret and weatherproof camp.
  - name: the Lone Door
    symbol: arch
    tone: plain
    text: A green door stands shut in a stone frame, with no building behind it. The ground is trodden hard on one side only.
    looks:
      - at: Door
        text: Whoever knocks and steps through arrives where they woke this morning. It works once for each person.
  - name: Noon Acre
    symbol: marvel
    text: A square of daylight lies on the ground at all hours, sharp at the edges. After dark it shows for miles, thick with moths.
    looks:
      - at: Light
        text: The undead will not enter it. Sleepers need blindfolds, or gain no rest and regain no spells.
  - name: the Tally Cairn
    symbol: mound
    text: A heap of pebbles rises higher than a house, each marked with somebody’s thumbprint. A pot of red ochre sits in a niche.
    looks:
      - at: Pebbles
        text: A pebble marked and left here tugs at its owner’s thumb for a week, giving a bearing that prevents getting lost.
    also:
      - text: Before a battle, every soldier laid a stone here, to be taken back afterwards. The remainder make a hill.
        looks:
          - at: Stones
            text: Carrying one to any village graveyard releases its soldier, who turns aside one blow meant for the bearer.
  - name: the Thunder Anvil
    symbol: rock
    text: A flat-topped lump of iron sits at the centre of a glassy scar. Hair rises and buckles hum for fifty paces around.
    looks:
      - at: Iron
        text: A blade left here through a storm counts as magical for a day. Retrieving it means a save against wands or 2d6 damage.
  - name: the Ribs
    symbol: bones
    text: Twenty pairs of bones arch ${30 ft} overhead in a curving avenue. Someone has laced hides across the smallest pair.
    looks:
      - at: Hides
        text: They shelter eight from any weather. A charcoal note asks guests to mend one seam before leaving.
      - at: Spine
        text: A harpoon as long as a mast is lodged there. It entered from underneath.
    also:
      - text: The skeleton of something like a whale lies with its jaws agape. Steps have been cut up its skull.
        looks:
          - at: Skull
            text: The brain pan holds rainwater and a raft of floating candles. Lighting one calms the weather until it burns out, in six hours.
  - name: Widow Arkle’s Pump
    symbol: well
    tone: wry
    text: An iron pump stands by itself, freshly painted blue. A full jug waits under the spout, with a slate propped against it.
    looks:
      - at: Slate
        text: It reads “Prime her, and refill the jug.” Those who do have endless water; those who leave it empty find their skins dry.
  - name: the Shadow Wall
    symbol: wall
    tone: wry
    text: A single whitewashed wall carries the shadows of eleven people, though nobody stands before it. They shuffle aside to make room for newcomers.
    looks:
      - at: Shadows
        text: They answer three questions about this hex in mime. The questioner must save against spells or leave their own shadow for a month.
    also:
      - text: The shadows of eleven people are burnt into a white wall, with their arms over their faces. A twelfth has turned to look at the party.
        tone: grim
        looks:
          - at: Twelfth
            text: It follows the first whose shadow touches the wall, and fights their every movement, for −1 to hit, until they stand in full noon sun.
  - name: the Tongueless Bell
    symbol: relic
    text: A bronze bell taller than a rider hangs from three leaning pillars. It has no clapper, and its lip is dented all round.
    looks:
      - at: Bell
        text: A hard blow ends any charm or magical sleep among the hearers, and calls for an immediate wandering monster check.
    also:
      - text: A great bell lies mouth down where it fell from its wagon. Something has burrowed in under the rim and out again.
        looks:
          - at: Burrow
            text: It admits one person at a time. No spell of seeking can find whoever is inside.
  - name: the Marching Stones
    symbol: circle
    tone: wry
    text: Thirty upright slabs stand in double file, each at the end of a long furrow. A smaller one lags well behind.
    looks:
      - at: Furrows
        text: They run dead straight, and a party that takes its line from them cannot get lost today.
      - at: Straggler
        text: All advance a pace at midnight. Anyone who helps push this one gains +1 on their next saving throw.
  - name: the Glass Oak
    symbol: tree
    text: A full-grown oak of clear glass stands rooted in bare rock. Its leaves chime, and the ground beneath glitters with windfalls.
    looks:
      - at: Leaves
        text: A sackful can be gathered in a turn. Scattered, they cover ${10 ft} and deal 1d4 damage to the unshod.
  - name: Pilgrim’s Elbow
    symbol: statue
    tone: wry
    text: A stone arm thrusts from the ground, bent at the elbow, with one finger extended. Its sleeve is hung with worn-out sandals.
    looks:
      - at: Finger
        text: Given a piece of footwear, it grinds round to point at the nearest settlement, then slowly swings back.
  - name: the Empty Throne
    symbol: stone
    rules-out: [jungle, woods]
    text: A seat cut from one block of red stone faces the horizon. No dust settles on it, and passing beasts dip their heads.
    looks:
      - at: Seat
        text: The sitter sees all neighbouring hexes as a hawk would, but must save against spells or refuse to rise for 1d6 hours.
    also:
      - text: A chair of black basalt stands on seven steps, with a sword wound in its back. Offerings of salt lie on the lowest step.
        looks:
          - at: Wound
            text: A blade pushed through it comes out able to harm the undead that only magic harms, until sunrise.
  - name: the Upward Rain
    symbol: marvel
    tone: plain
    text: Over a patch of ground ten paces wide, drops gather on the stones and fall into the sky. One small cloud hangs above.
    looks:
      - at: Drops
        text: An upturned pot fills in a turn. Whoever drinks a pint takes half damage from falls until the next dawn.
  - name: the Truce Table
    symbol: stone
    text: A stone table has benches for forty and a trough at either end. Rusted weapons fill both troughs to the brim.
    looks:
      - at: Benches
        text: Nobody seated can strike or be struck. Speaking creatures know the custom, and parleys here gain +2 to reactions.
    also:
      - text: A round slab is set with two stone cups, joined by a channel. Banners have rotted on poles at either side.
        looks:
          - at: Cups
            text: Drink poured in one rises in both, and any poison in it turns black. Local chiefs will come here if summoned by a fire.
  - name: Starfall Pit
    symbol: pit
    rules-out: swamp
    text: A round crater ${200 ft} across holds a pitted black lump at its centre. Nails, buckles and horseshoes cling to it like burrs.
    looks:
      - at: Lump
        text: Anyone in metal armour within ${20 ft} must save against paralysis or stick fast. A needle rubbed here points back to it for ever.
    also:
      - text: Stones lie flung outwards from a bowl of green glass. At the bottom, something has been dug out and dragged away.
        looks:
          - at: Glass
            text: Splinters of it cut anything softer than steel. One held to the eye shows warm bodies through fog, and cracks after an hour.
  - name: the Hermit’s Pillar
    symbol: stone
    tone: wry
    text: A column ${50 ft} high carries a tiny railed platform. A basket on a rope goes up and down, though the platform is bare.
    looks:
      - at: Basket
        text: A day’s food sent up comes down as a note, truly foretelling tomorrow’s weather and remarking on the sender’s sins.
  - name: the Sleeping Host
    symbol: statue
    text: Hundreds of clay soldiers lie in rows with their heads on their shields. One sentry stands over them, its face weathered smooth.
    looks:
      - at: Rows
        text: There are gaps of human size. Travellers who lie in them are overlooked by wandering monsters until they rise.
    also:
      - text: Low mounds lie in companies and regiments, each with a spearhead showing at one end. A horn hangs on a post before them.
        looks:
          - at: Horn
            text: One blast raises a shout from underground that makes every enemy check morale. A second is answered by “Is it time?”, and every living thing flees for an hour.
  - name: the Needle’s Eye
    symbol: rock
    text: A blade of rock stands alone, pierced at chest height by a polished slot. Discarded crutches and bandages lie on the far side.
    looks:
      - at: Slot
        text: Squeezing through unarmoured grants a fresh save against one disease. On 1 in 6 the patient sticks for 1d6 hours.
    also:
      - text: A thin spire is pierced near its top by a hole the size of a shield. Spent arrows lie thick on both sides.
        looks:
          - at: Hole
            text: Hitting it counts as hitting armour class 0. An arrow that has been through never breaks, and can always be found again.
  - name: the Great Dial
    symbol: stone
    rules-out: [jungle, woods]
    text: A slanting bronze spike throws its shadow across a ring of numbered slabs. There are thirteen, and the last is made of slate.
    looks:
      - at: Slate
        text: Whoever stands on it at sunset vanishes, returning at dawn fully rested and sure that only a moment has passed.
    also:
      - text: A ramp of masonry, ${40 ft} high, points at the pole star. Marble arcs on either hand are ruled into minutes.
        looks:
          - at: Arcs
            text: An hour’s reckoning gives the exact date and place, and the night of the next full moon or eclipse.
  - name: Old Grumble
    symbol: spring
    tone: plain
    rules-out: swamp
    text: A crusted cone mutters, shakes and flings a column of boiling water ${80 ft} into the air. Warm pools lie in steps around it.
    looks:
      - at: Cone
        text: It spouts hourly, after three knocks. Anyone within ${20 ft} must save against breath or take 2d6 damage.
      - at: Pools
        text: An afternoon’s soak heals 1 hit point. The water is drinkable once cooled.
  - name: the Wind Harp
    symbol: relic
    text: Wires as thick as bowstrings stretch between two stone horns. They sound a slow chord that is felt in the teeth a mile away.
    looks:
      - at: Wires
        text: The chord sours a day before bad weather. Anyone sleeping beneath must save against spells or sleep until noon.
    also:
      - text: Gut strings span the fork of a huge dead tree, and drone without pause. Someone replaces them, for the knots are new.
        looks:
          - at: Strings
            text: Their sound masks all other noise within ${100 ft}. The keeper, who is deaf, comes at dawn and trades news by signs.
  - name: the Petrified Hunt
    symbol: statue
    text: Six riders and a score of hounds stand turned to stone at full gallop. All are staring at the same small hole.
    looks:
      - at: Hole
        text: It holds old eggshell and a stale vapour. Anyone reaching in must save against paralysis or have a stone hand for 1d4 days.
    also:
      - text: A stone stag stands at bay among stone hounds. One huntsman has fallen and broken, and is hollow.
        looks:
          - at: Stag
            text: Its heart can be heard, very slow. If every hound is smashed, it wakes and carries one rider for a day.
  - name: the Mapmaker’s Slab
    symbol: rock
    tone: wry
    text: A waist-high table of rock is carved with the surrounding country in miniature. Several grains of grit creep slowly towards its centre.
    looks:
      - at: Carving
        text: It shows the terrain of all neighbouring hexes. The grains are the party; flicking one knocks its original flat for 1d4 damage.
  - name: Lantern Tump
    symbol: beacon
    text: An iron post on a hummock holds a lamp with horn panes. It kindles itself at dusk, and its flame bends towards whoever approaches.
    looks:
      - at: Lamp
        text: Given a flask of oil, it stays visible to the giver through any obstacle for three days, and prevents getting lost.
  - name: the Unfinished God
    symbol: statue
    text: A huge figure lies half cut from the bedrock, complete except for the face. Mallets and chisels are laid out ready on its chest.
    looks:
      - at: Chisels
        text: A day’s carving gives it any face. That person gains +1 on saves for a week, while the stone heals blank.
    also:
      - text: Scaffolding clings to a rock from which one shoulder and an open hand have been freed. The carvers’ dinner bowls are still on the planks.
        looks:
          - at: Hand
            text: "It grants half of what is prayed for in it: one wound of two is healed, or half a curse lifted, once for each person."
  - name: the Quiet Mile
    symbol: circle
    tone: wry
    rules-out: swamp
    text: White posts enclose a stretch of ground where there is no sound at all. Birds cross it with their beaks opening and closing.
    looks:
      - at: Posts
        text: Between them no spell can be spoken, and all parties are surprised on 4 in 6.
      - at: Pebbles
        text: One carried out silences its bearer’s footsteps for a day, then releases them all at once.
  - name: the Oath Ring
    symbol: arch
    text: A hoop of grey stone stands on edge, just wide enough for two arms. Handprints of many sizes surround the opening, some clawed.
    looks:
      - at: Hoop
        text: A promise made with hands clasped through it binds both parties. The breaker’s hand withers, giving -2 to hit until amends are made.
    also:
      - text: An iron ring as thick as a wrist is stapled to a boulder. Broken swords lie under it, each with a name tag of lead.
        looks:
          - at: Tags
            text: They belonged to oathbreakers. One names the master of the nearest stronghold, who would do much to have it back.
  - name: the Stranded Anchor
    symbol: relic
    tone: wry
    text: An anchor ${25 ft} long has ploughed a trench and caught under a rock. Its cable rises, taut, until it is lost to sight.
    looks:
      - at: Cable
        text: An hour’s climb gives a view of all neighbouring hexes. Three tugs bring 1d6 ship’s biscuits tumbling down, and distant swearing.
  - name: the Salt Bride
    symbol: statue
    text: A veiled figure of white salt stands under a slate canopy. Animals have licked her skirts into deep folds, and their tracks converge from every side.
    looks:
      - at: Tracks
        text: Hunters waiting here at dusk take 2d6 rations of game, but draw a second wandering monster check.
      - at: Veil
        text: A pinch scraped from it makes one day’s spoiled food wholesome.
  - name: the Late Echo
    symbol: rock
    text: A curved wall of natural rock stands behind a worn standing place. Scraps of conversation come from it, with long gaps between.
    looks:
      - at: Wall
        text: It repeats whatever was said here exactly a year ago. An hour’s listening yields a local rumour on 3 in 6.
    also:
      - text: A horseshoe of cliff gives back nothing at first. A notice asks callers to wait.
        looks:
          - at: Echo
            text: It answers after a full turn, as loud as the shout and from the far side. Pursuers follow it on 4 in 6.
  - name: the Wrestlers
    symbol: rock
    tone: wry
    text: Two boulders shaped like stooping men are locked shoulder to shoulder. Grit trickles from between them, and the ground is churned about their feet.
    looks:
      - at: Gap
        text: "It is dry, and sleeps six. Cheering either side starts the bout again: those beneath save against paralysis or take 3d6 damage."
  - name: Tinker’s Rest
    symbol: house
    tone: wry
    text: A beehive hut of unmortared stone has a grindstone by its entrance. Pots, knives and harness, all neatly mended, hang from the eaves.
    looks:
      - at: Grindstone
        text: Broken gear left beside it with a meal is mended by dawn. Anyone who peeps finds their bootlaces riveted together.
  - name: the Black Mirror
    symbol: rock
    rules-out: [jungle, woods]
    text: A sheet of volcanic glass stands twice the height of a man. It reflects the country faithfully, but always by night and under clear stars.
    looks:
      - at: Stars
        text: A turn’s study gives a true bearing, and the party cannot get lost today.
      - at: Reflections
        text: Invisible things show plainly in the glass, and shapechangers appear in their true forms.
    also:
      - text: A pane of polished jet lies level with the ground, swept clean. Its sky has different clouds.
        looks:
          - at: Sky
            text: It is tomorrow’s. Anything that will fly over the hex then can be seen now, along with the weather.
  - name: the Breathing Hole
    symbol: pit
    tone: wry
    rules-out: swamp
    text: A shaft no wider than a bucket draws air in all morning and blows it out all afternoon. Ribbons flutter from stakes around the lip.
    looks:
      - at: Draught
        text: The outward breath is mild enough to protect a camp from heat or cold. Anything dropped in returns at noon, at sling speed.
  - name: the Seven Spears
    symbol: relic
    tone: wry
    text: Seven bronze spears, each as tall as a pine, stand slantwise in the ground. The holes around them show that the thrower was improving.
    looks:
      - at: Shafts
        text: Rivets make one climbable, for a view of neighbouring hexes. In a storm, climbers must save against wands or take 3d6 damage.
  - name: Mother Ansa’s Oven
    symbol: house
    tone: wry
    text: A domed clay oven stands in the open, warm to the touch and smelling of bread. A wooden paddle leans beside the hatch.
    looks:
      - at: Hatch
        text: Stones put in come out as loaves, 2d6 rations a day. Any carried beyond this hex turn back, even if lately eaten.
  - name: the Penitent’s Maze
    symbol: circle
    rules-out: swamp
    text: A winding track of white cobbles coils within a circle forty paces wide. The borders are only ankle high, yet no animal steps over them.
    looks:
      - at: Track
        text: Walking it properly takes three hours, and throws any pursuer off the trail. Cheats are lost automatically on their next journey.
  - name: the Horn of Ulm
    symbol: relic
    text: A curling stone horn, longer than a wagon, rests on two trestles of rock. Its mouthpiece has been rubbed to a shine.
    looks:
      - at: Mouthpiece
        text: A blast carries across all neighbouring hexes. Every lair there answers in its own voice, and one sends somebody to look.
  - name: the Buried Face
    symbol: statue
    text: A stone brow, nose and lips break the surface of the ground, ${90 ft} from hairline to chin. Clear water stands in both eyes.
    looks:
      - at: Eyes
        text: The left is good to drink. The right forces a save against poison, or the drinker sees only in darkness for a day.
    also:
      - text: The top of a stone head breaks the ground, as far as the eyebrows. A trench has been begun before it and given up.
        looks:
          - at: Trench
            text: A day’s digging clears the mouth, which gasps, and tells where the nearest dungeon has a second way in.
  - name: the Rag Pole
    symbol: stone
    text: A mast bristling with crosspieces carries thousands of knotted rags. They all stream outwards from the pole, whichever way the wind is blowing.
    looks:
      - at: Rags
        text: Tying on a used bandage heals 1d4 hit points, once per person. Untying one inflicts a stranger’s wound for 1d6 damage.
    also:
      - text: Strips of cloth cover a dead thorn so thickly that it seems to be in flower. The lowest have been torn from babies’ wraps.
        looks:
          - at: Strips
            text: Each holds someone’s fever. Tying one on leaves an illness behind; brushing against them calls for a save against poison.
  - name: the Chequered Ground
    symbol: statue
    tone: wry
    text: Sixty-four slabs, black and white, carry stone playing pieces as tall as children. The game is far advanced, and white is in trouble.
    looks:
      - at: Pieces
        text: Move a white one and black replies overnight. On 2 in 6 it resigns, and its king truthfully answers one yes-or-no question.
  - name: Coward’s Leap
    symbol: pit
    tone: wry
    rules-out: swamp
    text: A crack ${12 ft} wide splits a shelf of rock, with darkness below. Names are cut on both lips, rather more on the nearer.
    looks:
      - at: Crack
        text: Jumpers save against paralysis or fall for 3d6 damage. Retainers who see their employer clear it gain +1 morale for a month.
  - name: the Summer Ring
    symbol: circle
    tone: plain
    text: Within a low kerb of yellow stones grows a lawn with daisies and one pear tree. It is always a mild afternoon inside.
    looks:
      - at: Tree
        text: It bears 2d6 pears, each as good as a day’s food and water.
      - at: Lawn
        text: For every hour spent resting here, a whole day passes outside the kerb.
  - name: the Toppled Obelisk
    symbol: stone
    text: A shaft of pink granite lies in three pieces. Each side carries the same boastful proclamation, in a different script for every face.
    looks:
      - at: Scripts
        text: A day’s comparison gives a reader a 2 in 6 chance with the next dead language they meet.
    also:
      - text: A needle of stone lies across a gully, with a handrail added. Feet have worn away a king’s victories along the upper face.
        looks:
          - at: Underside
            text: It was never meant to be seen, and has the masons’ own account, with a sketch of the king’s tomb and its false door.
  - name: the Ferryman’s Boat
    symbol: statue
    rules-out: swamp
    text: A stone boat sits on dry rock with a hooded figure at the stern. One carved hand holds a pole, and the other is out.
    looks:
      - at: Hand
        text: Pay a coin and sleep aboard, and the passenger wakes in any chosen neighbouring hex. The boat seats eight.
  - name: the Brass Ear
    symbol: relic
    tone: wry
    text: A funnel of green metal, wide enough to stand in, turns slowly on a stone pivot. Its narrow end stops beside a stool.
    looks:
      - at: Stool
        text: A sitter can aim the funnel at one neighbouring hex and hear its loudest inhabitants, who hear the sitter equally well.
  - name: Corpse Candle Knoll
    symbol: beacon
    rules-out: swamp
    text: Small blue flames wander over a bare hump of cracked stone. The air smells of bad eggs, and dead beetles ring the lowest ground.
    looks:
      - at: Flames
        text: They cook a meal without fuel. Anyone lying down to sleep nearby must save against poison or wake with half their hit points.
  - name: the Hanged Sword
    symbol: relic
    text: A sword of rusty iron, ${20 ft} long, hangs point down in the air above a flat stone. Nothing holds it up.
    looks:
      - at: Stone
        text: Whoever tells a lie while standing here sees the blade drop a hand’s breadth. There is room for 1d4 more, then 4d6 damage.
    also:
      - text: A plain blade turns on a chain under a stone arch, bright as the day it was hung. Nobody has stolen it.
        looks:
          - at: Blade
            text: It swings to point at the last person present to have killed. Taken down, it goes on doing so, and is useless in a fight.
  - name: the Hatched Egg
    symbol: bones
    tone: plain
    text: Two halves of a speckled shell lie apart, each as roomy as a hay barn. Three-toed prints, long since turned to stone, lead away.
    looks:
      - at: Shell
        text: Either half shelters a party and its mounts. A piece trimmed into a shield gives +2 against one fiery breath, then crumbles.
  - name: the Debtors’ Posts
    symbol: circle
    tone: wry
    text: Twelve stone posts stand in a row, each with an open iron collar on a chain. A thirteenth collar is shut, and hangs level in the air.
    looks:
      - at: Collar
        text: A dry voice asks for one coin to clear its account. Once freed, it warns the payer of the next ambush.
  - name: the Rocking Judge
    symbol: rock
    tone: wry
    text: A boulder with a heavy, jowled profile balances on a point no broader than a plate. A child could set it nodding.
    looks:
      - at: Boulder
        text: Once a day it nods or shakes in answer to a question. It is right on 4 in 6, and never hesitates.
  - name: the Painted Overhang
    symbol: cave
    rules-out: swamp
    text: A leaning slab shelters hundreds of beasts drawn in soot and ochre. The lowest are so fresh that they smudge.
    looks:
      - at: Beasts
        text: They show every kind of creature that lairs within two hexes, with a stroke beside each for the people it has killed.
    also:
      - text: Under a brow of rock, a line of red figures dances towards a crack. The last has only its heels showing.
        looks:
          - at: Crack
            text: Someone painted red can slip through to a dry gallery that comes out a mile away.
  - name: Saint Orla’s Footprint
    symbol: spring
    tone: plain
    rules-out: swamp
    text: A bare footprint ${15 ft} long is sunk in solid rock and filled with clear water. Stone seats line the instep.
    looks:
      - at: Water
        text: Travellers who bathe their feet can make a forced march tomorrow without tiring. It works for mounts too.
  - name: the Copper Flock
    symbol: relic
    tone: plain
    text: Forty metal birds perch on a forest of thin rods. They swivel together with a squeal to face anyone who draws near.
    looks:
      - at: Birds
        text: They face the nearest moving creature larger than a fox. A sentry who watches them cannot be surprised.
  - name: the Last Milestone
    symbol: stone
    rules-out: road
    text: A tapering marker stands far from any traffic. The figure cut in its face is different for everyone who reads it.
    looks:
      - at: Figure
        text: It gives the distance to the reader’s birthplace. Speak another person’s name, and it shows the distance to them, once only.
    also:
      - text: A marker bears a very large number and the name of a capital that no longer exists. Beyond it, the paving simply stops.
        looks:
          - at: Paving
            text: "Under the last slab is the road gang’s cache: 1d6 picks, a crowbar and a surveyor’s chain."
  - name: the Cold Forge
    symbol: beacon
    text: A stone hearth burns with pale flames that give off bitter cold. Frost furs the tongs, and icicles hang from the bellows.
    looks:
      - at: Flames
        text: A weapon held in them deals +2 damage to fiery creatures for a day, but shatters on an attack roll of 1.
  - name: the Wayfarers’ Chest
    symbol: relic
    tone: plain
    text: A stone coffer sits under a little roof on four legs. Words cut in the lid read “Take at need, leave at leisure.”
    looks:
      - at: Coffer
        text: It holds 1d6 rations, a rope and dry tinder. Anyone taking more than they need finds their load doubled for a day.
  - name: the Chalk Mare
    symbol: marvel
    tone: plain
    needs: mild
    text: A galloping horse, ${300 ft} from nose to tail, is cut through the turf. Fresh white hoofprints lead away from it and back.
    looks:
      - at: Eye
        text: A mount grazed here overnight moves half as fast again tomorrow. On 1 in 6 it has left with the mare by dawn.
    terrain: [open, hills]
  - name: the Scarecrow Parliament
    symbol: statue
    tone: wry
    needs: mild
    text: Two hundred scarecrows sit on facing banks of turf, in a plain where nothing is sown. One stands with its arm raised.
    looks:
      - at: Coats
        text: Anyone wearing one is ignored by birds and flying hunters, but must save against spells each dawn or stand rigid for an hour.
    terrain: [open]
  - name: Poppy Field
    symbol: plant
    needs: mild
    text: Scarlet flowers cover an old battleground, growing in the exact ranks and squares where the armies stood. Their scent is heavy at noon.
    looks:
      - at: Flowers
        text: Crossing takes a save against poison to avoid 1d6 hours’ sleep. A boiled armful makes one sleeping draught.
    terrain: [open]
  - name: the Giant’s Plough
    symbol: relic
    tone: plain
    needs: mild
    text: A ploughshare as tall as a church stands at the end of a single furrow. Wild barley grows thick along the turned earth.
    looks:
      - at: Furrow
        text: It hides mounted travellers from view for three miles. An afternoon’s gleaning yields 2d6 rations.
    terrain: [open]
  - name: the Dancing Green
    symbol: plant
    tone: wry
    needs: mild
    text: A ring of red toadstools encloses turf worn as smooth as a floor. Tiny shoes, all danced through, lie heaped outside it.
    looks:
      - at: Ring
        text: Entering by moonlight means a save against spells or dancing until dawn. A musician who plays instead cannot get lost for a week.
    terrain: [open, woods]
  - name: the Lonely Elm
    symbol: tree
    tone: wry
    needs: mild
    text: One enormous tree stands in miles of grass. Its trunk is studded with nails, and scraps of writing flutter from the lower ones.
    looks:
      - at: Scraps
        text: Drovers leave warnings here. A turn’s reading reveals what lairs nearest, though its numbers are doubled in the telling.
    terrain: [open]
  - name: the Dew Pans
    symbol: spring
    text: Five shallow bowls of polished clay lie in a row, each ten paces wide. At dawn they brim with water and small birds.
    looks:
      - at: Bowls
        text: They water twenty people each morning, and are dry by noon. A shod hoof cracks one for good.
    terrain: [open, hills, desert]
  - name: the Whistling Grass
    symbol: plant
    tone: plain
    text: Hollow stems grow higher than a rider’s head, and each pipes a note when brushed. Hidden animals pass through as wandering tunes.
    looks:
      - at: Stems
        text: Nobody can gain surprise here. A bundle planted round a camp gives the same protection for three nights.
    terrain: [open]
  - name: the Antler Tree
    symbol: tree
    needs: mild
    text: Shed antlers are woven through the boughs of a dead oak until it looks to be in leaf. Deer stand beneath it, unafraid.
    looks:
      - at: Deer
        text: They lead anyone who lays down a bow to clean water. Whoever harms one finds no game for a month.
    terrain: [woods]
  - name: the Swallowed Knight
    symbol: tree
    tone: wry
    text: A suit of armour is grown into a living trunk, with only the visor and one gauntlet showing. The fingers drum slowly.
    looks:
      - at: Visor
        text: A voice trades the direction of the nearest lair for news of a war nobody remembers. It declines to be cut free.
    terrain: [woods, jungle]
  - name: the Foxfire Aisle
    symbol: plant
    text: Rotten trunks lie in two long rows, shelved with fungus. After dark they shine green, brightly enough to read by.
    looks:
      - at: Fungus
        text: A slab lights ${10 ft} for 1d4 days if kept damp. Eaters must save against poison or glow as long themselves.
    terrain: [woods, swamp]
  - name: Grandmother Yew
    symbol: tree
    needs: mild
    text: A hollow yew spreads over half an acre, propped on its own elbows. Inside, the trunk has grown into the shapes of cots.
    looks:
      - at: Cots
        text: Sleepers heal double, but must save against spells or wake a year older, with bark under their fingernails.
    terrain: [woods, hills]
  - name: the Woodcutter’s Warning
    symbol: tree
    needs: mild
    text: A ring of saplings surrounds one great unmarked beech. Each has an axe at its foot, and each wears the rags of a shirt.
    looks:
      - at: Beech
        text: Whoever cuts it must save against spells or take root in 1d6 days. Watering all the saplings lifts the curse.
    terrain: [woods]
  - name: the Rook Assize
    symbol: tree
    tone: wry
    needs: mild
    text: Black nests crowd a circle of ash trees. The birds fall silent as travellers enter, and one bald elder walks out to meet them.
    looks:
      - at: Elder
        text: If fed, it sends a scout to call out danger for a day. If insulted, the flock follows noisily, preventing the party gaining surprise.
    terrain: [woods, open]
  - name: the Amber Fall
    symbol: tree
    tone: wry
    rules-out: climate-tropical
    text: Soft resin pours from a split pine in a slow, cloudy curtain. Moths, mice and somebody’s hat are on their way down.
    looks:
      - at: Resin
        text: A potful glues anything within a turn, or makes six torches. Bare hands stick fast unless a save against paralysis is made.
    terrain: [woods]
  - name: the Pleached Hall
    symbol: tree
    needs: mild
    text: Living limes have been plaited into walls, rafters and pointed windows. The floor is deep in dry leaves, and no rain comes through.
    looks:
      - at: Walls
        text: They shelter thirty, and knit shut against intruders at night. If a fire is lit, they stay shut for 1d4 days.
    terrain: [woods]
  - name: the Winter Glade
    symbol: tree
    text: Snow falls steadily on one clearing, while the trees around it stand in full leaf. A white spindle turns in the air at its centre.
    looks:
      - at: Spindle
        text: Stopping it deals 1d6 cold damage and yields an arm’s length of thread, which freezes a ${10 ft} pool solid, once.
    terrain: [woods, jungle]
  - name: the Piper’s Barrow
    symbol: mound
    tone: wry
    needs: mild
    text: A long green mound has a stone porch too small to enter. Marching music comes faintly from within, always the same eight bars.
    looks:
      - at: Music
        text: Anyone who supplies an ending hears a sigh. Played in battle, the finished tune gives allies +1 morale, once.
    terrain: [hills]
  - name: Beacon Nab
    symbol: beacon
    text: An iron fire basket stands on a bald summit, ready stacked with tarred wood. A lidded crock beside it keeps flint and tinder dry.
    looks:
      - at: Basket
        text: Lighting it brings 2d6 armed and anxious people from the nearest settlement within a day.
      - at: Summit
        text: In clear weather it gives a view of all neighbouring hexes.
    terrain: [hills, mountains]
  - name: the Petrifying Well
    symbol: spring
    text: Water drips from a bulging lip of rock on to a line of hanging gloves, dolls and bonnets. All have turned to stone.
    looks:
      - at: Drip
        text: Cloth or rope hung here overnight sets rigid in any shape. Drinkers must save against poison or move at half speed for a day.
    terrain: [hills, mountains]
  - name: the Shepherd’s Count
    symbol: circle
    tone: wry
    needs: mild
    text: Grey boulders lie scattered like sheep about a tall stone with a crook. A slate at its foot is covered in crossed-out totals.
    looks:
      - at: Boulders
        text: An hour’s counting gets the right number on 1 in 6. The counter thereafter wakes whenever anything is stolen from camp.
    terrain: [hills, open]
  - name: the Rolling Stone
    symbol: rock
    tone: wry
    text: A mossless ball of granite, ${12 ft} across, rumbles down one slope and up the next. It has worn itself a deep, polished groove.
    looks:
      - at: Groove
        text: Crossing carelessly means a save against breath or 3d6 damage. Anything laid in it is crushed, including most locks and shackles.
    terrain: [hills]
  - name: the Giant’s Ladle
    symbol: spring
    tone: plain
    text: A stone bowl on a long shaft fills from a spring, tips with a boom and swings back. The slope below is scoured bare.
    looks:
      - at: Bowl
        text: The water is good. It tips every turn, sweeping anyone below ${60 ft} downhill for 2d6 damage unless they save against breath.
    terrain: [hills, mountains]
  - name: the Hollow Tor
    symbol: rock
    rules-out: climate-tropical
    text: Weathered slabs are piled like loaves on a hilltop. Wind hoots through them, and a greasy handhold shows beside one crack.
    looks:
      - at: Crack
        text: It opens into a hidden chamber for eight, with slits overlooking all neighbouring hexes. Any fire inside smokes from every slit.
    terrain: [hills]
  - name: the Frozen Thunderbolt
    symbol: marvel
    text: A jagged streak of white light stands on a crag, ${100 ft} tall and perfectly still. The rock at its foot is halfway through bursting.
    looks:
      - at: Bolt
        text: "It lights the slopes all night. Touching it with metal lets it finish: all within ${30 ft} take 6d6 damage, saving against wands for half."
    terrain: [mountains, arctic]
  - name: Whisper Gap
    symbol: rock
    rules-out: [climate-tropical, climate-arid]
    text: A huge lip of snow overhangs a narrow passage. At either end stands a box of felt overshoes and a carved figure with finger raised.
    looks:
      - at: Snow
        text: Any shout or fight brings it down. Those beneath must save against breath or be buried, taking 1d6 damage each turn.
    terrain: [mountains, arctic]
  - name: the Eagle’s Stair
    symbol: nest
    text: Iron rungs climb a sheer pinnacle to a nest as broad as a threshing floor. Long brown feathers drift about the base.
    looks:
      - at: Nest
        text: It holds only old bones, and overlooks everything within two hexes.
      - at: Feathers
        text: One held in each hand halves the damage of a fall, after which both are useless.
    terrain: [mountains]
  - name: the Spectre’s Ledge
    symbol: rock
    text: A shelf of rock faces a gulf full of mist. Each traveller’s shadow stands out upon it, gigantic and ringed with a rainbow.
    looks:
      - at: Shadows
        text: At dawn they move first, acting out the day’s greatest danger. Watchers cannot be surprised in their next encounter.
    terrain: [mountains]
  - name: the Organ Pipes
    symbol: rock
    text: Six-sided columns of black rock rise in ranks up a cliff. The wind draws notes from the broken ones, and pebbles dance in answer.
    looks:
      - at: Columns
        text: Stopping three holes with cloaks sounds a chord that clears fog and cloud from the hex for 1d6 hours.
    terrain: [mountains, hills]
  - name: the Basket Crossing
    symbol: bridge
    text: A single cable spans a gorge, with a wicker car hanging at its middle. The hauling line is tied off on this side.
    looks:
      - at: Car
        text: It carries ${400 lb} and saves half a day’s travel. With more aboard, the floor gives way on 2 in 6.
    terrain: [mountains, jungle]
  - name: the Mountain’s Pulse
    symbol: rock
    rules-out: [climate-tropical, climate-arid]
    text: A vein of red stone, warm as skin, crosses a cliff face. It throbs once a minute, and no snow lies near it.
    looks:
      - at: Vein
        text: "Sleepers against it are safe from cold. A pick draws a jet of molten rock: save against breath or take 3d6 damage."
    terrain: [mountains]
  - name: the Prayer Mill
    symbol: relic
    tone: wry
    text: A painted drum as big as a hut spins on a windy ledge. Its vanes are patched with shirts, and its axle shrieks.
    looks:
      - at: Axle
        text: "Greasing it with a flask of oil earns a share of the prayers: the giver may reroll one failed save this week."
    terrain: [mountains, hills]
  - name: the Singing Dune
    symbol: mound
    text: A crescent of yellow sand stands ${300 ft} high and hums like a hive. The note deepens when anyone sets foot on it.
    looks:
      - at: Crest
        text: It overlooks all neighbouring hexes. Sliding down raises a roar that scatters animals and calls for a wandering monster check.
    terrain: [desert]
  - name: the Honest Mirage
    symbol: marvel
    tone: wry
    text: Palms and a blue pool hang upside down, just above the sand. Unlike others of its kind, the vision grows larger as travellers approach.
    looks:
      - at: Pool
        text: A bucket thrown up on a rope comes down full. Anyone who jumps high enough falls in, and must be hauled out.
    terrain: [desert]
  - name: the Glass Sheet
    symbol: crystal
    text: The sand is fused into a green pane a mile across. Far down in it lie awnings, ladders and people looking up.
    looks:
      - at: Surface
        text: At midday it deals 1d4 damage a turn to walkers. By night, a sledge and sail cross the hex in half the time.
    terrain: [desert]
  - name: the Fog Nets
    symbol: relic
    text: Tall frames strung with hair stand along a ridge. Clay gutters run from them to a row of jars buried to the neck.
    looks:
      - at: Jars
        text: They hold 3d6 days’ water for one person. An hour spent mending the nets doubles what the next visitor finds.
    terrain: [desert]
  - name: the Camel’s Grave
    symbol: grave
    tone: wry
    text: A whitewashed dome covers the tomb of a pack animal, with her virtues listed round the wall. Halters hang thickly from the lintel.
    looks:
      - at: Halters
        text: A beast wearing one needs no water for three days. The halter snaps if the animal is struck.
    terrain: [desert]
  - name: the Tethered Whirlwind
    symbol: whirl
    tone: wry
    text: A column of dust spins round an iron stake, at the end of a red cord. It lunges towards travellers like a yard dog.
    looks:
      - at: Cord
        text: Untied, the wind follows its rescuer for a day and wipes out all tracks. It also puts out every fire.
    terrain: [desert, open]
  - name: the Stone Orchard
    symbol: tree
    text: Trunks of banded rock stand in rows among the dunes. Round stones lie beneath them, and some slosh when shaken.
    looks:
      - at: Stones
        text: An hour’s search finds 2d6 that each hold a day’s water. Each weighs ${10 lb}, and needs a hammer.
    terrain: [desert]
  - name: the Night Garden
    symbol: plant
    text: Grey, thorny stumps fill a hollow in the rocks. At moonrise they open white flowers as broad as shields, and bats arrive in thousands.
    looks:
      - at: Flowers
        text: Each holds a cup of nectar. Drinkers see in the dark until dawn, but fight at -1 in the next day’s sunlight.
    terrain: [desert]
  - name: the Noonday Parasol
    symbol: rock
    text: Wind has carved a rock into a broad cap on a slender stalk. Old hearths circle it, following the course of the shade.
    looks:
      - at: Shade
        text: A day’s rest here halves the need for water, for mounts and riders alike.
      - at: Stalk
        text: Ten points of damage snap it, dropping the cap for 6d6 on everything beneath.
    terrain: [desert]
  - name: the Tanned Man
    symbol: grave
    tone: wry
    rules-out: climate-tropical
    text: A brown, leathery body sits upright in the peat with a cord round its neck. Its eyes are shut and its expression is courteous.
    looks:
      - at: Cord
        text: Loosen it and he whispers the firm ways, allowing full speed through this hex. He asks to have it tightened afterwards.
    terrain: [swamp]
  - name: the Wandering Eyot
    symbol: tree
    needs: mild
    text: An acre of willows drifts through the reeds on a mat of roots. Several snapped mooring ropes trail behind it.
    looks:
      - at: Willows
        text: They give dry ground and firewood. On 2 in 6, campers wake in a random neighbouring swamp hex, if there is one.
    terrain: [swamp]
  - name: the Leech Pool
    symbol: spring
    text: Stone steps descend into black water that wrinkles at every footfall. A carved physician stands beside them with his sleeves rolled up.
    looks:
      - at: Water
        text: A turn’s bathing costs 1d4 hit points, and grants a new save against any poison or disease in the blood.
    terrain: [swamp, jungle]
  - name: the Stilt Rack
    symbol: tree
    tone: wry
    needs: mild
    text: Dozens of long poles with footrests lean against a dead alder. A carved heron on top holds a notice asking for their return.
    looks:
      - at: Stilts
        text: They allow full speed in swamp after an hour’s practice. A wearer who is hit must save against paralysis or topple.
    terrain: [swamp]
  - name: the Belching Mere
    symbol: spring
    tone: wry
    text: Bubbles as big as haycocks swell on a brown pool and burst. Every tree around the margin is scorched on one side.
    looks:
      - at: Bubbles
        text: A naked flame deals 3d6 damage within ${30 ft}, halved by a save against breath. A filled bladder serves as flaming oil.
    terrain: [swamp]
  - name: the Drowned Steeple
    symbol: tower
    rules-out: climate-tropical
    text: A weathercock and the last ${15 ft} of a spire stick out of the mire. At evening, ripples spread from it in time to a bell.
    looks:
      - at: Weathercock
        text: It points to the nearest firm ground, whatever the wind. Taking a bearing from it prevents getting lost today.
    terrain: [swamp]
  - name: the Frog Chantry
    symbol: plant
    tone: wry
    text: Thousands of frogs sit in tiers on a half-sunk stump, singing in parts. Each section stops when something passes on its side.
    looks:
      - at: Chorus
        text: A listening camp cannot be surprised, but spell casters must stop their ears to sleep well enough to regain spells.
    terrain: [swamp, jungle]
  - name: the False Lanterns
    symbol: beacon
    tone: wry
    text: A line of lights on crooked poles leads invitingly across smooth green moss. A hat lies on the moss beside the fifth.
    looks:
      - at: Moss
        text: Walkers must save against paralysis or sink in 1d4+1 rounds. A sound causeway runs exactly three paces left of the lights.
    terrain: [swamp]
  - name: the Eel Stone
    symbol: stone
    tone: wry
    text: A pillar carved with knots stands in a pool that seethes with eels. They circle it all one way, day and night.
    looks:
      - at: Eels
        text: A basket takes 3d6 rations in an hour. Unless the first is thrown back, the rest wriggle home overnight, even if cooked.
    terrain: [swamp]
  - name: the Strangler’s Ladder
    symbol: tree
    text: A fig has throttled a giant tree and outlived it, leaving a hollow lattice ${150 ft} tall. Daylight falls down the middle.
    looks:
      - at: Lattice
        text: Anyone can climb it for a view of neighbouring hexes. Those who sleep against it wake bound, and take 1d6 turns to cut free.
    terrain: [jungle]
  - name: the Carrion Bloom
    symbol: plant
    text: One mottled flower, as wide as a millpond, lies open on the forest floor. The stench arrives half a mile before the sight.
    looks:
      - at: Pollen
        text: Those smeared with it pass for corpses among mindless undead for a day, and suffer -2 to reactions from everyone else.
    terrain: [jungle]
  - name: the Parrots’ Court
    symbol: rock
    tone: wry
    text: Red parrots crowd a cliff of clay, calling out in a language that has no living speakers. They take turns, and some interrupt.
    looks:
      - at: Parrots
        text: A magic-user who listens all day picks out one random first-level spell, and can cast it once.
    terrain: [jungle]
  - name: the Root Bridge
    symbol: bridge
    text: Living roots have been trained across a ravine and paved with flat stones. Young shoots, tied with grass, are becoming a handrail.
    looks:
      - at: Roots
        text: "They bear any weight, but tip off anyone carrying a bare axe: save against paralysis or fall ${30 ft}."
    terrain: [jungle]
  - name: the Pitcher Grove
    symbol: plant
    text: Lidded green jugs, each big enough to hold a man, hang from vines at head height. Some are open and some are shut.
    looks:
      - at: Jugs
        text: Shut ones hold clean water. Open ones hold acid, which deals 1d6 damage and keeps for a week in glass.
    terrain: [jungle, swamp]
  - name: the Green Eye
    symbol: pit
    text: A round shaft opens among the trees, with still water ${60 ft} below. Lianas hang to the surface, and swifts circle between them.
    looks:
      - at: Lianas
        text: They bear one climber at a time. The water is pure, and a dry ledge behind them hides ten sleepers.
    terrain: [jungle]
  - name: the Butterfly Idol
    symbol: statue
    tone: wry
    text: A seated figure, three times life size, is made entirely of blue butterflies. When they scatter there is nothing underneath, and they soon resume.
    looks:
      - at: Lap
        text: Anyone who sits motionless there for an hour is cured of fever. A fidget must save against spells or forget the past day.
    terrain: [jungle]
  - name: the Glacier Window
    symbol: crystal
    tone: wry
    rules-out: [climate-tropical, climate-arid]
    text: A wall of clear blue ice holds a shaggy, tusked beast in mid stride. Someone has tunnelled in as far as its hindquarters.
    looks:
      - at: Tunnel
        text: It shelters six from any blizzard. An hour’s hacking yields 2d6 rations, edible but very strongly flavoured.
    terrain: [arctic, mountains]
  - name: the Aurora’s Foot
    symbol: marvel
    text: A curtain of green light comes down to the snow here and trails across it with a hiss. The drifts glow for hours afterwards.
    looks:
      - at: Curtain
        text: Cloth dipped in it shines like a lantern for 1d6 nights. Anyone touching it in metal armour saves against wands or takes 2d6 damage.
    terrain: [arctic]
  - name: the Frozen Words
    symbol: crystal
    tone: wry
    text: Beads of coloured ice litter a hollow where an army once camped in a killing frost. Warmed in the hand, each releases a voice.
    looks:
      - at: Beads
        text: An hour’s sorting finds 1d6 red ones. Thrown on a fire, each gives out a round of war cries and trumpets.
    terrain: [arctic]
  - name: the Seal Wife’s Lamp
    symbol: beacon
    text: A soapstone dish burns beneath an arch of whale jaws. Snow swerves round it, leaving a circle of bare black shingle.
    looks:
      - at: Dish
        text: It keeps ten people warm through any night. Unless fed a ration of fat, it takes 1 hit point from each instead.
    terrain: [arctic]
  - name: the Pointing Men
    symbol: statue
    text: Five figures of stacked stone stand on a ridge with their arms out. Four point the same way, and the fifth points down.
    looks:
      - at: Arms
        text: The four give a bearing that prevents getting lost today. Beneath the fifth lie 2d6 rations of dried fish.
    terrain: [arctic]
  - name: the Steaming Oasis
    symbol: spring
    text: Green moss and dwarf willows surround a milky pool in the midst of the snow. Its plume of vapour shows a day’s march away.
    looks:
      - at: Pool
        text: Bathing cures frostbite. Anyone who leaves without drying for an hour takes 1d6 damage as their clothes freeze.
    terrain: [arctic]
  - name: the Ice Blades
    symbol: crystal
    rules-out: [climate-tropical, climate-arid]
    text: Thin spikes of ice, taller than people, crowd a slope like a hooded procession. All bow slightly towards the noon sun.
    looks:
      - at: Spikes
        text: Their lean gives a true bearing in any whiteout. Running among them means a save against paralysis or 1d6 damage.
    terrain: [arctic, mountains]
  - name: the Three Suns
    symbol: crystal
    text: A lens of ice stands on edge in a frame of driftwood. Seen through it, the low sun has a companion on either side.
    looks:
      - at: Lens
        text: By day it kindles anything set on the scorched stone behind. Staring through it blinds for 1d6 hours, unless a save against wands succeeds.
    terrain: [arctic]
  - name: the Counting Stones
    symbol: circle
    tone: grim
    text: Low stones stand in a huddle, as many as there are travellers. Each has a hollow scraped ready in front of it.
    looks:
      - at: Hollows
        text: Each fits one member of the party exactly. Whoever fills in their own passes their next save against death.
  - name: the Calling Well
    symbol: well
    tone: grim
    text: A wellhead has been boarded over many times, each layer newer than the last. From underneath, a child asks whether anyone is there.
    looks:
      - at: Boards
        text: It learns the voice of whoever answers, and uses it outside their camp for 1d6 nights. The shaft is dry and empty.
  - name: the Turned Backs
    symbol: statue
    tone: grim
    text: Forty statues of villagers ring a bare patch, all facing outwards. The adults have their hands over the children’s ears.
    looks:
      - at: Patch
        text: Anyone standing there hears what was done, and must save against spells or lose the power of speech until dawn. They are then proof against fear for a week.
  - name: the Warm Stone
    symbol: rock
    tone: grim
    text: A grey slab rises and falls by a finger’s breadth, slowly. Fine hairs grow in its cracks.
    looks:
      - at: Slab
        text: Sleepers on it feel no cold. By morning they have sunk in a little, and tearing free costs 1d4 hit points.
  - name: the Last Camp
    symbol: camp
    tone: grim
    text: Tents stand round a dead fire, of the same number and pattern as the party’s own. They have been rotting for years.
    looks:
      - at: Tents
        text: The gear inside is theirs, decayed. One bedroll is slit and stained; its owner, so warned, cannot be surprised tonight.
  - name: Nailed Acre
    symbol: marvel
    tone: grim
    text: Iron spikes have been driven into the ground in hundreds, making the outline of something with long arms. Those at one wrist have worked loose.
    looks:
      - at: Spikes
        text: Hammering them home takes an hour, and earns a night free of encounters. Draw one, and the earth heaves for 2d6 damage.
  - name: the Follower
    symbol: stone
    tone: grim
    text: A tall, hooded stone stands some way off. Whenever it is looked at again it is nearer, and no ground is disturbed.
    looks:
      - at: Hood
        text: It trails the party to the edge of the hex, and stands over the last to fall asleep, who gains no rest. A cloth tied over the hood stops it.
  - name: the Milk Teeth
    symbol: wall
    tone: grim
    text: A knee-high wall encloses a tiny field. It has been sown, in very straight rows, with children’s teeth.
    looks:
      - at: Rows
        text: Whoever adds one of their own is passed over by the next undead they meet. Anyone who takes one wakes with a gap.
  - name: the Slow Pool
    symbol: spring
    tone: grim
    text: A basin of black rock holds water that does not ripple. Reflections arrive in it a moment late, and stay after their owners step back.
    looks:
      - at: Reflections
        text: They mouth the name of the nearest lair. On 1 in 6 one climbs out at night, and is seen ahead of the party in the next village.
  - name: the Cradle Row
    symbol: circle
    tone: grim
    text: Nine stone cradles lie under the open sky. Eight are still, and the ninth rocks.
    looks:
      - at: Ninth
        text: It is empty and warm. If it is stopped, crying follows the party until dawn and doubles encounter checks; a lullaby ends it.
  - name: the Bellpulls
    symbol: grave
    tone: grim
    text: Little bells hang on sticks above a row of sunken graves, each with a cord going into the earth. One is ringing, wearily.
    looks:
      - at: Cord
        text: Two hours’ digging finds a coffin, open at the bottom. The cord runs on down, and drags in whoever holds it unless they save against paralysis.
  - name: the Laid Table
    symbol: stone
    tone: grim
    text: Twelve places are set on a long slab, far from any roof. The food is steaming, and the knives are tied down.
    looks:
      - at: Food
        text: It is wholesome. Each diner is missing a keepsake by morning, and anyone who had none is missing a finger joint.
  - name: the Name Rock
    symbol: rock
    tone: grim
    text: A boulder is cut all over with names, most of them struck through. The lowest is so new that dust still lies in the letters.
    looks:
      - at: Lowest Name
        text: It is that of one of the party, who saves at −1 until it is chiselled out. Another name must be cut in its place, and the chisel will write no false one.
  - name: the Empty Coats
    symbol: marvel
    tone: grim
    text: Travelling clothes stand upright in a file, buttoned and belted, with nobody in them. The leader has one sleeve raised to knock.
    looks:
      - at: Leader
        text: Knocking on the air there opens something unseen, and the knocker must save against spells or vanish for a day, leaving their clothes. They will not say where.
  - name: Famine Stones
    symbol: mound
    tone: grim
    text: Round pebbles lie in heaps beside cold hearths. Every one has tooth marks in it.
    looks:
      - at: Pebbles
        text: Sucking one stills hunger for a day. After three days of this, the user must save against poison or never keep food down until a curse is lifted.
  - name: the Low Door
    symbol: pit
    tone: grim
    text: An iron door lies flat in the ground, with seven bolts on the upper side. Dents rise from it like blisters.
    looks:
      - at: Bolts
        text: Drawing any one brings a gentle knock. Beneath is only packed earth, printed with hands; unless it is bolted again, tonight’s encounter is certain.
  - name: the Hair Fence
    symbol: wall
    tone: grim
    text: A fence of black cord runs out of sight both ways. Close to, the cord is plaited hair, and some of it is still growing.
    looks:
      - at: Cord
        text: No undead thing crosses it. A cut length keeps that power for one night, and then tightens round whatever it is stored with.
  - name: the Waving Man
    symbol: statue
    rules-out: [jungle, woods]
    tone: grim
    text: A figure on the skyline waves one arm, steadily, as if to a friend. It is much taller than it first seemed.
    looks:
      - at: Figure
        text: It is a hide stretched on poles, with no wind to move it. Whoever waves back sees it on every horizon for a week, and is lost on 1 more in 6.
  - name: the Mourners’ Bench
    symbol: grave
    tone: grim
    text: A stone bench faces a blank headstone. The seat is wet in five places, as if people had just risen.
    looks:
      - at: Bench
        text: A sitter feels others press close, and sees on the stone the face of someone they love. That person is in danger, and the sitter learns where.
  - name: the Bird Fall
    symbol: bones
    tone: grim
    text: Dead birds lie in a ring a hundred paces wide, heaped ankle deep. Inside it there is not one feather.
    looks:
      - at: Ring
        text: Anything flying over must save against death or drop senseless. Walkers feel only a hand laid lightly on the head.
  - name: the Sewn Idol
    symbol: statue
    tone: grim
    text: A squat wooden god has had its eyes and mouth covered with stitched leather. The piece over the mouth sucks in and out.
    looks:
      - at: Leather
        text: Unpicked, it answers one question truly. It then tells the asker how a companion will die, loudly, until sewn up again.
  - name: the Extra Step
    symbol: mound
    tone: grim
    text: A ramp of packed ash leads over a ridge of old cinders. Everyone who crosses leaves prints, and one more set keeps pace beside them.
    looks:
      - at: Prints
        text: They follow for 1d4 days, and stop at the edge of the firelight. Food left out for them ends it, and they lead off towards the nearest ruin.
  - name: the Tethering Post
    symbol: stone
    tone: grim
    text: A post stands in a circle worn deep by small bare feet. The rope has been chewed through from the post end.
    looks:
      - at: Rope
        text: Any beast that smells it checks morale or bolts. Whoever carries it hears running, just behind, whenever they run.
  - name: the Listening Holes
    symbol: pit
    tone: grim
    text: Hundreds of holes, each the size of an ear, pit a bank of smooth clay. They narrow slightly when anyone speaks.
    looks:
      - at: Holes
        text: Whatever is said here is known in the nearest lair by nightfall. A lie will do as well as the truth.
  - name: the Plague Stone
    symbol: stone
    tone: grim
    text: A hollowed block holds a puddle of vinegar. Baskets of food, left year upon year, are stacked unopened on its farther side.
    looks:
      - at: Baskets
        text: The newest hold 2d6 sound rations. Whoever eats dreams of thin people queuing, and wakes with 1 hit point less for each meal.
  - name: the Leaning Trees
    symbol: tree
    tone: grim
    needs: woods or jungle
    text: Every trunk for a bowshot bends towards one small stump. Sap has run down them all on that side.
    looks:
      - at: Stump
        text: A notch shows where a neck would rest. A drop of blood there opens a straight way out of the hex; campers who give none find the trunks closer by morning.
  - name: the Upturned Faces
    symbol: spring
    tone: grim
    needs: swamp
    text: Pale ovals lie just under the water, dozens together, like lily pads. Their eyes are shut until a shadow crosses them.
    looks:
      - at: Faces
        text: They mark firm footing, and are the only way over. Each who crosses saves against paralysis or has an ankle held for 1d4 rounds.
  - name: the Early Echo
    symbol: cave
    tone: grim
    needs: hills or mountains
    text: A narrow cleft gives back each footfall just before it is made. Partway along, the echo of one walker stops.
    looks:
      - at: Cleft
        text: A rock falls at that spot, for 3d6 damage. Anyone who halts when their echo does is safe.
  - name: the Sitting Circle
    symbol: bones
    tone: grim
    needs: desert or arctic
    text: Eight travellers sit dried in a ring, each gripping the next one’s wrist. There is a gap, and two hands held out.
    looks:
      - at: Gap
        text: Whoever sits and takes the hands needs no water or fire that night. Getting up takes a save against paralysis, or a friend with a knife.
  - name: the Surveyors’ Bolt
    symbol: rock
    text: A bronze stud is leaded into an outcrop, with lines fanning from it. Each ends at a small engraved picture.
    looks:
      - at: Lines
        text: They aim at the three nearest keyed places, and dots give the distances in hexes.
  - name: the Split Shield
    symbol: stone
    text: Two halves of a stone shield, each higher than a gate, lean apart. Soldiers’ badges are wedged in the crack between.
    looks:
      - at: Crack
        text: Someone who leaves a badge or token ignores the first blow of their next battle. Taking one out doubles it instead.
  - name: the Cup Marks
    symbol: rock
    text: Rings and hollows are pecked all over a tilted slab, joined by winding grooves. Old grease darkens the topmost.
    looks:
      - at: Grooves
        text: Oil poured in at the top runs to one hollow, on the side where the nearest drinkable water lies.
  - name: Queen Ysolt’s Rest
    symbol: stone
    text: A slender spire of carved stone marks where a royal bier stood for one night. Candle stubs crowd its steps.
    looks:
      - at: Steps
        text: A body laid here does not decay for a month, and can never be raised as undead.
  - name: the Wolf Pit
    symbol: wall
    text: Two long walls of rough stone close in like a funnel. Where they meet, the ground is covered with grey, brittle hurdles.
    looks:
      - at: Hurdles
        text: They hide a drop of ${15 ft}. Animals chased between the walls fall in on 4 in 6.
  - name: the Lightning Roots
    symbol: crystal
    text: Branching tubes of fused grit stand where the soil has worn from round them. The tallest reach the shoulder, and hum before rain.
    looks:
      - at: Tubes
        text: Snapping one gives a flash that blinds within ${10 ft} for a round. Just 1d4 are sound enough to carry.
  - name: the Silent Market
    symbol: stone
    text: Two flat stones lie ten paces apart, with a line cut between. On the farther sits a neat bundle.
    looks:
      - at: Bundle
        text: It holds 1d6 doses of salve, each healing 1 hit point. If iron or salt is left in exchange, there will be another next week.
  - name: the Sanctuary Chain
    symbol: circle
    text: A chain sags between eight carved posts, round a space no larger than a room. Its links are bright from being grasped.
    looks:
      - at: Chain
        text: Local people, outlaws included, will harm nobody inside it. They are prepared to wait.
  - name: the Dragon’s Scald
    symbol: rock
    text: A fan of blackened, bubbled rock spreads for ${200 ft}. At its narrow end are four deep claw holes.
    looks:
      - at: Claw Holes
        text: Red crust lines them. Rubbed into a cloak, it halves the damage of one fire; there is enough for two.
  - name: the Midwinter Slot
    symbol: arch
    text: Three slabs make a narrow porch that opens on nothing. A spiral is cut on the inner face, where a thread of sunlight falls.
    looks:
      - at: Spiral
        text: A spell caster who watches the light cross it, which takes until noon, regains one spent first-level spell.
  - name: the Whetstone
    symbol: stone
    text: A pillar of fine blue stone has been worn to an hourglass by blades. Metal dust glitters round its foot.
    looks:
      - at: Waist
        text: An hour’s honing adds 1 to the damage of a weapon’s next three hits. The noise carries, and prompts an encounter check.
  - name: the Exiles’ Heap
    symbol: mound
    text: Door keys lie rusted together in a mound as high as a saddle. A slab records the name of a town and the day it was emptied.
    looks:
      - at: Keys
        text: An hour’s sorting finds one that will fit the next common lock on 2 in 6. It weeps rust until it is brought back.
  - name: the Cold Breath
    symbol: cave
    text: Frost whitens the lips of a crevice in every season. Meat hooks have been fixed just inside.
    looks:
      - at: Crevice
        text: Food hung here keeps for a year. Some hunter’s store of 2d6 rations is at the back, with a tally for borrowers to mark.
  - name: the Ringing Rocks
    symbol: rock
    text: Rust-brown boulders lie jumbled over several acres. Pale spots show where they have been struck, and hammer stones lie ready.
    looks:
      - at: Spots
        text: Each sounds a note that carries into the next hex. Three low ones are the local call for help, answered within a day on 3 in 6.
  - name: the Courier’s Grave
    symbol: grave
    text: A slab carved with a running woman lies level with the ground. Passers-by have worn her heels away with touching.
    looks:
      - at: Heels
        text: Anyone carrying a message for another who touches them travels one extra hex today.
  - name: the Tar Eye
    symbol: spring
    text: A black pool shines like water under a skin of dust. Tusks and ribs stick out of it at all angles.
    looks:
      - at: Tar
        text: Waders stick fast, and sink in three turns unless hauled out. From the edge, it coats a dozen torches or caulks a boat.
  - name: the Five Tongues
    symbol: stone
    text: A five-sided pillar carries a treaty, once in each of five scripts. Claws have kept one face clear of lichen.
    looks:
      - at: Treaty
        text: It gives the words of safe passage. Spoken to any intelligent creature lairing within two hexes, they add 1 to its reaction.
  - name: the Ochre Pits
    symbol: pit
    text: Shallow diggings show bands of red, yellow and violet earth. Every rock nearby carries the outline of a hand.
    looks:
      - at: Earth
        text: Smeared on skin and gear, it hides a party’s scent from beasts until the next rain.
  - name: the Fallen Herald
    symbol: statue
    text: A bronze figure with wings lies face down at the end of a long scar. Its trumpet is bent double under it.
    looks:
      - at: Trumpet
        text: Straightened by a smith, it can be blown once more, and all undead within ${60 ft} are turned. It weighs ${40 lb}.
  - name: the Lifting Stones
    symbol: circle
    text: Five smooth boulders, graded by size, sit before a plinth at waist height. Moss has grown on the largest only.
    looks:
      - at: Largest
        text: It takes strength 16 to raise. Underneath is a word which, repeated in any village nearby, is good for a night’s lodging.
  - name: the Ebbing Spring
    symbol: spring
    text: Water gushes from a carved mouth, fills a trough, and is sucked back with a sigh. The whole round takes about an hour.
    looks:
      - at: Mouth
        text: It is good to drink. Small things dropped in at the ebb come up next day in the well of the nearest settlement.
  - name: the Hound’s Vigil
    symbol: statue
    text: A stone dog lies across a narrow mound, with its chin on its paws. Someone has left it a bowl.
    looks:
      - at: Bowl
        text: If it is filled, a bark wakes the giver before any attack in the next three nights.
  - name: the Old Frontier
    symbol: wall
    rules-out: [jungle, woods]
    text: A ditch and bank run dead straight from horizon to horizon. A stump of masonry marks every thousandth pace.
    looks:
      - at: Ditch
        text: It conceals walkers along its length. One stump is hollow, and holds a sentry’s bench and a dry hearth.
  - name: the Star Floor
    symbol: circle
    text: A round pavement of slate is inlaid with chips of quartz. They match the night sky, but for one too many.
    looks:
      - at: Extra Star
        text: Pressed, it comes away, and shines like a candle whenever a spell is cast within ${60 ft}. It fades after a month.
  - name: the Broken Yoke
    symbol: relic
    text: An ox yoke of granite, ${30 ft} across, lies snapped on a platform. Filed-through fetters hang from pegs below it.
    looks:
      - at: Platform
        text: Any shackle, collar or bond carried up here falls open. Runaways know of it, and so do those who hunt them.
  - name: the Flint Floor
    symbol: rock
    text: Knapped flakes cover the ground like fish scales, and clink underfoot. Seats of stone show where the workers sat, in families.
    looks:
      - at: Flakes
        text: A morning’s search yields 2d6 finished arrowheads, which wound fairy creatures and spirits as silver would.
  - name: the Shell Bank
    symbol: rock
    text: A bluff is made wholly of stone seashells, some as wide as cartwheels. Wind in the coils makes a sound of surf.
    looks:
      - at: Coils
        text: Whoever sleeps with an ear to one can hold their breath for a full turn, once, within the week.
  - name: the Duelling Ground
    symbol: stone
    text: Two white slabs are set twelve paces apart, with a bench for the seconds. Small crosses are scratched thickly on one of them.
    looks:
      - at: Slabs
        text: The marked one faces the dawn, and is slightly loose. Whoever starts a fight from the other strikes first.
  - name: the Smoking Seam
    symbol: beacon
    text: Threads of smoke rise from a mile of cracked, warm ground. Yellow crystals fur the vents.
    looks:
      - at: Vents
        text: Sulphur scraped from them will smoke vermin out of one room. Horses break through the crust on 1 in 6, and are lamed.
  - name: the Three Mothers
    symbol: statue
    text: Three seated women are carved in a niche, with a loaf, a jug and a pair of shears. Their knees have been kissed smooth.
    looks:
      - at: Gifts
        text: Touching the loaf stays hunger for a day, and the jug thirst. The shears end one charm, and one friendship.
  - name: the Signal Arms
    symbol: beacon
    rules-out: [jungle, woods]
    text: A mast on a cairn carries two jointed beams, worked by chains. Another like it can just be made out, far off.
    looks:
      - at: Chains
        text: A plate gives six signs. Somebody still answers at noon, and will report what is moving in one neighbouring hex.
  - name: the Abandoned Column
    symbol: stone
    text: A fluted drum of marble, longer than a barge, lies on the crushed remains of its wagon. It never reached its temple.
    looks:
      - at: Wagon
        text: Two wedges hold it on a slope. Knocked out, they send it rolling ${100 ft}, for 6d6 damage to whatever fails a save against breath.
  - name: the Blind Archer
    symbol: statue
    text: A statue with bandaged eyes draws a stone bow. Arrows of every make are planted before it, point up.
    looks:
      - at: Arrows
        text: One may be taken for one left. It ignores darkness and fog on its next flight.
  - name: the Crowning Stone
    symbol: rock
    text: Two footprints are sunk in a low, dark rock. Benches of earth rise round it, enough for a whole people.
    looks:
      - at: Footprints
        text: A leader who stands in them and is acclaimed by every follower gains +1 loyalty from each. One silence, and all lose 1.
  - name: the Iron Spring
    symbol: spring
    text: A spring has built itself a mound of orange terraces. The water prickles on the tongue and tastes of nails.
    looks:
      - at: Water
        text: Drunk fresh, it doubles a day’s natural healing. Mail or blades rinsed in it are red with rust by evening.
  - name: the Lantern of the Dead
    symbol: beacon
    text: A hollow pillar, ${25 ft} high, has four little windows under its cap. A hatch at the bottom shows a chain and a hook.
    looks:
      - at: Hook
        text: A lamp hoisted there draws any wandering undead in the hex, which stand gazing at it until it goes out.
  - name: the Sundered Rock
    symbol: rock
    text: An outcrop has been cut in two so cleanly that both faces shine. The passage between is just the width of a sword’s length.
    looks:
      - at: Faces
        text: A magic weapon carried through sings, higher for greater power. A cursed one is silent, and grows cold.
  - name: the Salt Road Scales
    symbol: relic
    text: A beam as long as a roof tree hangs from a stone gallows, with a pan at each end. Weights carved as animals sit below.
    looks:
      - at: Pans
        text: They weigh up to a laden mule, exactly. The lion weight is hollow, and caravan guards leave news of the way inside it.
  - name: the Long Lines
    symbol: marvel
    needs: open or hills or desert
    text: Paths of cleared stones run for miles, turning sharply for no visible reason. None crosses another.
    looks:
      - at: Paths
        text: From the air or a height they draw a spider. Its thread leads straight to the nearest ruin.
  - name: the Horse Mounds
    symbol: mound
    needs: open
    text: Seven barrows stand in line, each ringed with horses’ skulls on stakes. The wind whistles a different pitch through each ring.
    looks:
      - at: Skulls
        text: Mounts led once round never shy at the undead again, but will not be sold.
  - name: the Lost Channel
    symbol: bridge
    needs: open
    text: A stone bridge of three arches stands on dry, level ground. A winding band of greener growth passes under it.
    looks:
      - at: Middle Arch
        text: Water lies ${4 ft} down. After heavy rain the river comes back for a day, with a turn’s warning.
  - name: the Herds’ Crossing
    symbol: marvel
    needs: open or hills
    text: A trodden way half a mile wide cuts across the country. Low hides of piled stone stand along both edges.
    looks:
      - at: Hides
        text: On 2 in 6 the herds pass today, barring the way for hours. A hunter then takes 4d6 rations.
  - name: the Bee Trees
    symbol: tree
    needs: woods
    rules-out: climate-arctic
    text: Hollow logs are lashed high in a dozen trunks, each marked with a family’s sign. A heavy block swings on a rope below each.
    looks:
      - at: Logs
        text: Each holds 1d6 rations of comb. The block is for bears, and knocks off a climber who fails a save against breath.
  - name: the Blowdown
    symbol: tree
    needs: woods or jungle
    text: Every tree for a mile lies flat, with its roots towards the same spot. There a single one stands, stripped of its branches.
    looks:
      - at: Standing Trunk
        text: A staff cut from it cannot be knocked from the hand. Crossing the fallen timber costs half a day.
  - name: the Bent Trail
    symbol: tree
    needs: woods
    text: A tree has been tied down when young, and has grown with an elbow. From beside it another can be seen, bent the same way.
    looks:
      - at: Elbows
        text: They lead by dry ground to a spring, and on to the far side of the hex at the speed of open country.
  - name: the King’s Mark
    symbol: tree
    needs: woods or jungle
    text: One vast, straight tree carries a crown burnt into its bark. Pegs spiral up it to a platform among the boughs.
    looks:
      - at: Platform
        text: Smoke from any camp or settlement within two hexes can be seen from it. Every tenth peg is rotten.
  - name: the Hushing Dam
    symbol: spring
    needs: hills or mountains
    text: A bank of clay and boulders holds a pond above a raw gully. Miners once let it go to strip the slope.
    looks:
      - at: Sluice
        text: Two people can raise it. The flood sweeps the gully for 3d6 damage, and takes a week to gather again.
  - name: the Window
    symbol: arch
    needs: hills or mountains
    text: Sky shows through a round hole in the ridge. A goat track zigzags up to it, and a strong wind blows through.
    looks:
      - at: Hole
        text: It saves half a day in crossing the hex. Anyone upright in it with a shield or cloak must save against breath or be blown back down for 1d6 damage.
  - name: the Hanging Coffins
    symbol: grave
    needs: hills or mountains
    text: Long boxes rest on pegs halfway up a precipice, the oldest silver with age. No ledge or path leads near them.
    looks:
      - at: Coffins
        text: One is a dummy, holding ${200 ft} of rope and a pulley for the next funeral. The families take note of who returns it.
  - name: the Flood Marks
    symbol: stone
    needs: river
    text: A pillar on the bank is notched with dates, far above head height. An iron ring is set beside the topmost.
    looks:
      - at: Notches
        text: They come every eleven years, and this is the eleventh. A rope from the ring makes the river safe to cross here.
  - name: the Fish Weir
    symbol: wall
    needs: river
    text: Lines of stakes make a great arrowhead in the river. A wicker trap thrashes at its point.
    looks:
      - at: Trap
        text: It holds 3d6 rations. Custom allows a traveller one fish; the owners come at dusk, and can count.
  - name: the Waiting Woman
    symbol: statue
    needs: shore
    text: A figure of piled stones looks out over the water, with a real shawl round its shoulders. The path to it is deeply worn.
    looks:
      - at: Shawl
        text: Names of missing boats are stitched in it. News of any one earns a free passage from the nearest village.
  - name: the Porters’ Shelf
    symbol: stone
    needs: road
    text: A stone ledge at shoulder height runs beside the way, for resting a load without stooping. Chalk signs cover its underside.
    looks:
      - at: Signs
        text: Carriers note here what they have met. They give the kind and direction of the nearest lair.
  - name: the Exact Middle
    symbol: marvel
    tone: wry
    text: A brass plate announces the centre of the world. Four other plates, within a stone’s throw, disagree.
    looks:
      - at: Plates
        text: Whoever stands on the smallest knows which way home lies for a week, and cannot help mentioning it.
  - name: the Victory Column
    symbol: stone
    tone: wry
    text: A column celebrates a battle to be fought here next spring. The date has been recut nine times.
    looks:
      - at: Base
        text: The stores for the feast are inside, and 2d6 rations are still sound. Whoever takes them is counted as the enemy.
  - name: the Sword in the Other Stone
    symbol: relic
    tone: wry
    text: A hilt sticks out of a boulder, above a worn inscription. A rail has been put up for the queue.
    looks:
      - at: Hilt
        text: It comes out easily. The inscription makes its bearer responsible for the upkeep of the nearest bridge.
  - name: the Modest Oracle
    symbol: statue
    tone: wry
    text: A small stone face peers from a niche, and clears its throat. The offerings before it are mostly buttons.
    looks:
      - at: Face
        text: It answers one question a day correctly, but so full of doubts that the asker must save against spells to believe it.
  - name: the Drovers’ Trough
    symbol: spring
    text: One hollowed trunk of stone, forty paces long, is fed by a dripping pipe. Brands of many herds are cut along its lip.
    looks:
      - at: Brands
        text: Beside each is a notch for every beast lost, on the side that faces the danger. Most point to the nearest lair.
  - name: the Eclipse Stone
    symbol: stone
    text: A black disc stands on edge before a white one, nearly hiding it. A groove lets it slide.
    looks:
      - at: Disc
        text: Pushed across by two people, it brings twilight to the hex for a turn. Night creatures wake, and day creatures lie down.
  - name: the Ransom Heap
    symbol: mound
    text: Copper ingots, green and welded by age, make a pile the size of a hut. A pair of scales is carved on the topmost.
    looks:
      - at: Ingots
        text: They are only a skin over rubble, which is why the hostage died. Her name is underneath, and will calm any ghost within two hexes.
  - name: the Smith’s Handprint
    symbol: rock
    text: An iron-hard boulder bears the print of a hand, sunk to the wrist. Heat still comes off it.
    looks:
      - at: Print
        text: Metal laid in the palm is soft enough to work in a turn. Flesh takes 1d4 damage.
  - name: the Whispering Pair
    symbol: stone
    text: Two dished slabs face each other across ${300 ft} of bare ground. A stone seat is fixed before each.
    looks:
      - at: Seats
        text: A murmur in one is heard clearly in the other, and nowhere between. Enemies meet here to parley out of bowshot.
  - name: the Plumb Line
    symbol: relic
    text: A bronze weight hangs from a tripod three storeys high. It swings slowly, ruling lines in a bed of fine sand.
    looks:
      - at: Sand
        text: The lines kink towards the nearest great hollow underground, and so give the bearing of a dungeon.
  - name: the Widows’ Wall
    symbol: wall
    text: "A short, thick wall has been built of kitchen things: querns, hearthstones and iron pots. It faces the way an army came."
    looks:
      - at: Wall
        text: Those who fight from behind it never check morale. A pot worked loose will not boil over or burn food.
  - name: the Lodestone Sow
    symbol: rock
    text: A dark, humped rock lies among a litter of smaller ones. Iron filings bristle on all of them like hair.
    looks:
      - at: Litter
        text: One may be carried off. Hung on a thread it points back here, and at ${1 ft} it draws a key across a floor.
  - name: the Runner’s Posts
    symbol: stone
    text: Two bronze posts stand a furlong apart, with a cinder track between. A withered wreath hangs on the farther.
    looks:
      - at: Track
        text: Whoever runs it hears feet behind them. Winning, by rolling under dexterity on 3d8, earns a certain escape from the next pursuit.
  - name: the Dry Font
    symbol: well
    text: A basin carved with fishes stands under a stone canopy. Dust lies in it, marked with fingertips.
    looks:
      - at: Dust
        text: A pinch stirred into foul water clears a barrelful. There are 2d4 pinches.
  - name: the Giants’ Quoits
    symbol: circle
    tone: plain
    text: Stone rings as wide as threshing floors lie scattered round a pillar. One has landed over it.
    looks:
      - at: Rings
        text: Each makes a fold for horses. Giants hold the spot sacred to fair play, and will take a contest here in place of a fight.
  - name: the Martyr’s Wheel
    symbol: stone
    text: A cartwheel on a tall pole is thick with knotted threads. It turns a little whenever someone speaks.
    looks:
      - at: Threads
        text: One tied round the thumb lets its wearer keep a secret under any spell, once.
  - name: the Sunken Crown
    symbol: circle
    text: A ring of pointed stones, leaning outwards, surrounds a deep, round pit. Steps wind down the side.
    looks:
      - at: Pit
        text: From the bottom, stars can be seen at noon, and smoke from a fire there never shows above. It floods in an hour of rain.
  - name: the Lawspeaker’s Rock
    symbol: rock
    text: A natural pulpit faces a bowl of ground. Forty laws are cut below it, and one has been chiselled away.
    looks:
      - at: Missing Law
        text: "A rubbing recovers it: no toll may be asked of those who carry their dead. The nearest stronghold would be shamed into obeying."
  - name: the Beetle Stone
    symbol: statue
    text: A boulder is carved as a scarab, with wing cases that stand slightly open. Real beetles stream in and out.
    looks:
      - at: Wing Cases
        text: A carcass pushed inside is clean bone by morning. Anyone who camps within ${20 ft} loses all their leather.
  - name: the Three Cairns
    symbol: mound
    text: Heaps of white, red and black stones stand where three old tracks part. Travellers have added to them unequally.
    looks:
      - at: Heaps
        text: Each who comes back safely adds one. The smallest marks the track towards the most dangerous lair within three hexes.
  - name: the Armourer’s Mark
    symbol: stone
    text: A steel breastplate is bolted to a post, dented by a century of trials. None has gone through.
    looks:
      - at: Plate
        text: Piercing it takes 12 damage in one blow. Inside is the name of a family in the home town, who will give the victor a suit of mail.
  - name: the Sleepers’ Porch
    symbol: arch
    text: A slab rests on three uprights, over a floor hollowed by bodies. Poppy heads are carved on the underside.
    looks:
      - at: Hollows
        text: Two people who sleep here share one dream, and for a week each can wake the other from any distance.
  - name: the Bronze Calf
    symbol: statue
    text: A life-sized calf stands on a plinth, with its muzzle rubbed gold. Wild cattle have trodden a ring round it.
    looks:
      - at: Muzzle
        text: Breathing into it makes it low. Any strayed mount or beast of the party’s comes here within a day, if it lives.
  - name: the Ink Spring
    symbol: spring
    text: Black water wells up between rusty stones. Quills have been stuck in the bank by the hundred.
    looks:
      - at: Water
        text: It writes well, and what it writes appears only when warmed. Drinking it stains the teeth for a year.
  - name: the Hostage Stones
    symbol: stone
    text: Two pillars stand a spear’s length apart, each with a child’s footprint at its base. A groove is worn from one to the other.
    looks:
      - at: Footprints
        text: Two people who change places here each understand the other’s language for a month.
  - name: the Storm Cage
    symbol: dome
    text: Copper bars make a dome over a stone bench. The ground outside is pitted with glassy scars.
    looks:
      - at: Bench
        text: No lightning, natural or not, can reach it. A loose bar, carried upright, takes one bolt for its bearer and melts.
  - name: the First Furrow
    symbol: marvel
    text: A short strip of black earth is fenced with gilded rails. One stalk of an unknown grain grows in it.
    looks:
      - at: Stalk
        text: It bears 1d6 seeds. Each, sown and watered, gives a day’s bread for ten by the next morning, and no seed.
  - name: the Deserters’ Tree
    symbol: tree
    text: A stone tree has been raised where a real one died. Belts and badges hang from every bough.
    looks:
      - at: Badges
        text: An hour’s picking makes up the full livery of the nearest stronghold, good enough to pass at dusk.
  - name: the Moon Pool
    symbol: spring
    text: A round tank is lined with white shell. The water stands high or low according to the moon, whatever the rain.
    looks:
      - at: Water
        text: A werebeast that sees itself there takes its other shape. Silver washed in it shines like a candle for one night.
  - name: the Mason’s Level
    symbol: stone
    text: A slab lies so true that rain stands on it in an unbroken sheet. A row of small brass cups is chained at one end.
    looks:
      - at: Cups
        text: One is loose. Filled and set down, it shows any slope, however slight, even one disguised by magic.
  - name: the Thieves’ Gate
    symbol: arch
    text: An arch of red stone stands by itself, hung with cut purse strings. A path goes through it, and a wider one goes round.
    looks:
      - at: Arch
        text: Anything stolen drops from whoever passes under, including what was taken from tombs.
  - name: the Ash Circle
    symbol: circle
    text: A ring of fine grey ash, ten paces across, never blows away. A scorched lectern stands just outside.
    looks:
      - at: Ring
        text: Nothing summoned or enchanted can cross it either way. A bagful will draw a smaller one that lasts an hour.
  - name: the Open Arms
    symbol: statue
    tone: grim
    text: A statue of a smiling woman holds out her arms. The ground within their reach is littered with buckles.
    looks:
      - at: Arms
        text: Anyone wounded must save against spells or walk into them. They close over an hour, healing every hurt, and then go on closing.
  - name: the Ownerless Shadow
    symbol: pit
    tone: grim
    text: A hollow is always in shadow, though nothing overhangs it. Bedrolls lie in it, flat, with the blankets still tucked in.
    looks:
      - at: Shadow
        text: It moves a pace towards any sleeper each hour. A limb that it covers is numb and grey for a week.
  - name: the Stopped Mouths
    symbol: mound
    tone: grim
    text: Clay heads on stakes surround a mound. An iron pin closes the lips of each.
    looks:
      - at: Pins
        text: Draw one, and the head screams a warning whenever anything nears the camp. Towards dawn it begins on what is under the mound.
  - name: the Homecoming
    symbol: arch
    tone: grim
    text: A cottage door and its step stand alone, with lamplight showing underneath. From behind it comes a voice that one traveller has not heard since the funeral.
    looks:
      - at: Door
        text: It opens on bare ground. Whoever opens it loses all memory of that person, and is healed of every wound.
  - name: the Suggestion Stone
    symbol: stone
    tone: wry
    text: A slot in a boulder is labelled for complaints to the gods. The boulder has been enlarged twice.
    looks:
      - at: Slot
        text: A written grievance is answered in 1d6 days, on a falling slate, with one true fact and no apology.
  - name: the Scenic Prospect
    symbol: rock
    tone: wry
    text: A railed platform faces a blank rock. A plaque describes the view before the landslip.
    looks:
      - at: Plaque
        text: It is accurate about two neighbouring hexes, and rude about a third.

landmarks-sea:
  - name: the Sweetwater Boil
    symbol: whirl
    rules-out: island
    text: A smooth dome of water wells up from the depths, paler than the sea around it. Birds settle on it to drink and bathe.
    looks:
      - at: Water
        text: It is fresh, and fills every cask in half a day. Swimmers sink in it unexpectedly, and must shed armour or be roped.
  - name: the Mourning Buoy
    symbol: buoy
    rules-out: island
    text: A black bell rocks in an iron cage, on a chain that no lead line can follow down. It tolls even in a flat calm.
    looks:
      - at: Bell
        text: It strikes once for each person aboard. A count too high means a stowaway, and one too low means an impostor.
  - name: the Standing Wave
    symbol: whirl
    rules-out: island
    text: One green wave, ${40 ft} high, stands curled and never breaks. Fish swim up its face and drop from the crest.
    looks:
      - at: Crest
        text: A boat rowed up the back gains a view of neighbouring hexes.
      - at: Hollow
        text: A net spread beneath the curl catches 4d6 rations in an hour.
  - name: the Wading Giant
    symbol: statue
    rules-out: island
    text: A stone head and one raised hand stand out of deep water. The hand holds a carved child clear of the waves.
    looks:
      - at: Hand
        text: A ship moored to the thumb rides out any storm. Anyone who climbs up and covers the child cannot drown for a week.
  - name: the Sea Well
    symbol: whirl
    rules-out: island
    text: A round hole, ${30 ft} wide, goes down through the water with walls as smooth as glass. Dry sand shows far below.
    looks:
      - at: Shaft
        text: A climber on a long rope can pick 3d6 rations of fish from the walls. Iron touching them closes it in 1d6 rounds.
  - name: the Milk Sea
    symbol: marvel
    rules-out: island
    text: For a mile around, the water shines white from dusk to dawn. Anything swimming beneath shows as a sharp black shape.
    looks:
      - at: Water
        text: A jarful lights ${10 ft} for 1d6 nights. A hull that passes through glows as long, and cannot gain surprise after dark.
  - name: the Post Barrel
    symbol: buoy
    tone: plain
    rules-out: island
    text: A tarred cask bobs at a mooring beneath a yellow flag. Its lid is hinged, and the names of many ships are burnt into the staves.
    looks:
      - at: Cask
        text: It holds 2d6 letters awaiting any ship going the right way. Delivering one earns +1 to reactions in that port.
  - name: the Great Chain
    symbol: relic
    rules-out: island
    text: Links as long as longboats rise from the sea, arch overhead and go down again. Every few hours they tighten with a groan.
    looks:
      - at: Links
        text: The top overlooks all neighbouring hexes. On 1 in 6 the chain jerks, and climbers save against paralysis or fall in.
  - name: the Pumice Field
    symbol: rock
    rules-out: island
    text: Grey stones float in a raft a mile wide, hissing as the swell lifts them. Crabs and seedlings have settled on the larger ones.
    looks:
      - at: Stones
        text: Pushing through takes half a day and scours the hull clean, adding a tenth to the ship’s speed for a month.
  - name: the Drowned Stars
    symbol: marvel
    rules-out: island
    text: A patch of still water reflects the night sky at all hours, even beneath cloud. Ripples from the bow die within a yard.
    looks:
      - at: Reflection
        text: A navigator can fix the ship’s position from it exactly, and cannot get lost for the next two days.
  - name: the Upright Tree
    symbol: tree
    tone: wry
    rules-out: island
    text: A vast trunk floats on end, with ${50 ft} of bleached wood above the surface. It nods gravely, and has never been known to drift.
    looks:
      - at: Trunk
        text: "A day’s work cuts a mast or timber for repairs. The remainder bobs up sharply: cutters save against breath or are thrown overboard."
  - name: the Slow Whirl
    symbol: whirl
    tone: wry
    rules-out: island
    text: The sea turns in a shallow dish half a mile across. Casks, spars and hatch covers go round in it, sorted by size.
    looks:
      - at: Rim
        text: A good helmsman can use it to gain an extra hex today. On 1 in 6 the ship circles until tomorrow instead.
      - at: Flotsam
        text: A boat on a line recovers 1d6 sound casks and enough canvas for a sail.
  - name: the Whales’ Chapel
    symbol: marvel
    rules-out: island
    text: Seven whales hang head down in a ring, just beneath the surface. Their song comes up through the keel and sets the cups rattling.
    looks:
      - at: Song
        text: Those who sleep within hearing heal an extra 1d3 hit points. A ship that throws a harpoon meets contrary winds for a week.
  - name: the Burning Water
    symbol: beacon
    rules-out: island
    text: A ring of orange flame dances on the open sea, fed by a steady rush of bubbles. Cooked fish float around the edge.
    looks:
      - at: Fish
        text: A boat gathers 2d6 rations a turn. Each turn there is a 1 in 6 chance that the flames shift and set it alight.
  - name: the King’s Boundary
    symbol: stone
    rules-out: island
    text: A line of stone posts floats upright across the swell, each carved with a crown. The water is a different colour on either side.
    looks:
      - at: Posts
        text: A cup of wine poured in crossing gives +1 to reactions from sea dwellers for a week. Their line gives a true bearing.
  - name: Widows’ Meadow
    symbol: plant
    rules-out: island
    text: Wreaths cover acres of sea, all as fresh as the day they were thrown. Each has a name on a wooden tag.
    looks:
      - at: Tags
        text: An hour’s search shows whether a named sailor has been mourned. If that person still lives, the wreath is withered.
  - name: the Tame Spout
    symbol: whirl
    rules-out: island
    text: A waterspout stands in one place, slender and almost silent. Weed and small fish spiral up inside it, and a fine rain falls around.
    looks:
      - at: Rain
        text: It is fresh, and a spread sail fills a cask an hour.
      - at: Column
        text: Anyone touching it saves against breath or is flung ${100 ft} for 2d6 damage.
  - name: the Glass Floats
    symbol: buoy
    rules-out: island
    text: Hundreds of green glass globes, each as big as a barrel, hold up the edge of a net. The ropes are thicker than a mast.
    looks:
      - at: Globes
        text: One cut free supports ${400 lb}. After 1d4 are taken, something far below begins hauling in, and ships have a turn to get clear.
  - name: the Halcyon Nest
    symbol: nest
    rules-out: island
    text: A nest of fish bones floats at the centre of a mile of perfect calm. A small blue bird sits on it, watching.
    looks:
      - at: Calm
        text: No storm enters, and repairs go as fast as in port. Ships must row out.
      - at: Nest
        text: Robbing it ends the calm, and brings a gale within the hour.
  - name: the Sunken Avenue
    symbol: beacon
    tone: wry
    rules-out: island
    text: Two rows of lamps burn far down in clear water, running straight into the distance. Shoals pass between them, keeping to the left.
    looks:
      - at: Lamps
        text: Following the line prevents getting lost today. A lantern lowered to them comes up burning, and works under water for 1d6 hours.
  - name: the Iron Pillar
    symbol: stone
    rules-out: island
    text: A rustless column rises ${70 ft} from deep water, marked off like a measuring rod. The highest tide mark is very near the top.
    looks:
      - at: Rungs
        text: They lead to a view of neighbouring hexes. Within a bowshot, lodestones point only at the pillar, and stay wrong for a day.
  - name: the Weed Raft
    symbol: plant
    rules-out: island
    text: Golden weed lies matted so thickly that gulls walk about on it. Narrow lanes of open water wind inwards, closing and opening with the swell.
    looks:
      - at: Lanes
        text: A ship that enters is held 1d4 days on 2 in 6.
      - at: Berries
        text: Each bladder holds one breath of air. An hour’s picking gives 3d6, which keep a week.
  - name: the Ghost Wake
    symbol: whirl
    rules-out: island
    text: A ship’s wake crosses the water in an endless figure of eight, with no ship at its head. Orders and creaking carry faintly downwind.
    looks:
      - at: Wake
        text: Hail it with the correct date and a voice gives tomorrow’s weather. Cutting across its bows deals damage as a ram.
  - name: the Pilot’s Chair
    symbol: buoy
    tone: wry
    rules-out: island
    text: A high-backed chair is lashed to a moored raft, with an oilskin folded on the seat. Dolphins wait around it in a ring.
    looks:
      - at: Oilskin
        text: The dolphins take its wearer for their master, and guide the ship past all hazards for a day. Then they want it back.
  - name: the Sea Stairs
    symbol: rock
    text: Broad steps descend a cliff and continue under the waves. The treads are most worn below the tide line.
    looks:
      - at: Steps
        text: Anyone who walks down backwards can breathe water for an hour. The gift ends early if they speak.
    terrain: [coast, island]
  - name: the Bellowing Cave
    symbol: cave
    text: A hole in the cliff top roars at every swell, and throws spray higher than a mast. Driftwood lies in a ring around it.
    looks:
      - at: Roar
        text: It carries through fog for miles, and prevents getting lost in this hex. Boats near the mouth are sucked in on 2 in 6.
    terrain: [coast, island]
  - name: Figurehead Strand
    symbol: statue
    text: Forty figureheads are planted upright along a beach, facing out to sea. Someone keeps their eyes freshly painted.
    looks:
      - at: Figureheads
        text: One fixed to a bow cries out before the ship strikes rock, then splits. Taking a second makes both give false alarms.
    terrain: [coast, island]
  - name: the Wreckers’ Lamp
    symbol: beacon
    text: An iron lantern hangs from a swinging beam on a headland, where it mimics a ship at anchor. Black rocks wait below.
    looks:
      - at: Lantern
        text: It lights itself at dusk. Helmsmen must save against spells or steer for it; covering it earns +1 reactions from local sailors.
    terrain: [coast]
  - name: the Threading Arch
    symbol: arch
    text: A rock arch stands offshore, just taller than a masthead. Its inner walls are streaked with the paint of many hulls.
    looks:
      - at: Arch
        text: Sailing through gives the crew +1 morale for a week. On 2 in 6 the ship scrapes, losing a tenth of its hull points.
    terrain: [coast, island]
  - name: the Ropeway Spring
    symbol: spring
    text: Fresh water drops from an overhanging cliff straight into deep sea. Mooring rings and a long canvas hose are fixed beside it.
    looks:
      - at: Hose
        text: A ship can fill every cask in an hour without landing. The noise gives anything approaching surprise on 3 in 6.
    terrain: [coast, island]
  - name: the Singing Shingle
    symbol: rock
    text: A steep bank of blue pebbles rings like small bells as each wave draws back. The tune changes with the coming weather.
    looks:
      - at: Pebbles
        text: One kept in a bowl of brine chimes an hour before any storm, and works for a month.
    terrain: [coast]
  - name: the Coral Crown
    symbol: rock
    rules-out: climate-arctic
    text: Red coral rises in seven points around a lagoon as still as a plate. The single entrance is marked with an oar.
    looks:
      - at: Entrance
        text: It is passable for an hour at each high tide. Inside, a ship is safe from weather and from anything larger than itself.
    terrain: [reef]
  - name: the Clam Beds
    symbol: rock
    rules-out: climate-arctic
    text: Clams as big as bathtubs gape in the shallows, showing lips of purple and green. One has closed on a boathook.
    looks:
      - at: Clams
        text: Each gives 2d6 rations. The diver must save against paralysis or be held under until someone cuts the hinge.
    terrain: [reef]
  - name: the Barber’s Shop
    symbol: rock
    tone: wry
    rules-out: climate-arctic
    text: Sharks and turtles queue above a coral head while tiny striped fish pick them clean. Nothing here bites anything else.
    looks:
      - at: Queue
        text: A swimmer who waits their turn has all wounds cleaned, healing 1d4 hit points. Pushing in ends the truce.
    terrain: [reef]
  - name: the Coral Crew
    symbol: statue
    rules-out: climate-arctic
    text: A rank of human shapes in living coral stands waist deep on the reef. Each holds out an arm, left or right.
    looks:
      - at: Arms
        text: They mark a safe channel, except that one has been broken and reset. A close look finds it; otherwise the ship grounds.
    terrain: [reef]
  - name: the Ebb Table
    symbol: stone
    text: A round slab, laid with stone plates and cups, comes clear of the sea at low water. Each tide leaves a fish on every plate.
    looks:
      - at: Plates
        text: They feed twelve. Anyone eating from the largest must save against spells or stay seated as the tide returns.
    terrain: [reef, coast]
  - name: the Fire Garden
    symbol: plant
    rules-out: climate-arctic
    text: Mustard-yellow fronds spread just beneath the surface, in beds as neat as a palace garden’s. No fish comes within a yard of them.
    looks:
      - at: Fronds
        text: Bare skin takes 1d4 damage. Hung along a ship’s side, they deter swimming boarders for 1d6 days.
    terrain: [reef]
  - name: Goat Rock
    symbol: rock
    tone: wry
    text: A steep green islet is crowded with goats, descended from a pair left for castaways. A carved board explains this, and has been partly eaten.
    looks:
      - at: Goats
        text: A day’s chase yields 4d6 rations. Following them at dusk reveals a spring behind the thorn bushes.
    terrain: [island]
  - name: the Castaway’s Calendar
    symbol: tree
    text: Notches cover every tree and rock on a small island, in bundles of seven. They lead inland to a tidy hut.
    looks:
      - at: Hut
        text: Charts scratched on turtle shells show the terrain of all neighbouring hexes.
      - at: Notches
        text: They add up to three hundred years. Nobody ages here, and wounds do not heal.
    terrain: [island]
  - name: the Newborn Isle
    symbol: rock
    tone: wry
    text: A cone of black cinders steams in the sea, too young for any chart. Three different flags have already been planted on it.
    looks:
      - at: Cinders
        text: They melt pitch and boil brine for fresh water. Each day ashore brings a 1 in 6 chance of falling embers, for 2d6 damage.
    terrain: [island]
  - name: the Watching Heads
    symbol: statue
    text: Eleven stone heads line a grassy slope, gazing out to sea. A twelfth lies on its face, with ropes still round it.
    looks:
      - at: Twelfth
        text: Twenty people can raise it in a day. All twelve then turn to face the nearest ship or lair.
    terrain: [island, coast]
  - name: the Gale’s Eye
    symbol: whirl
    text: A circle of blue sky and slack water stays fixed amid the racing cloud. Exhausted land birds cover everything that floats.
    looks:
      - at: Birds
        text: Carried out and released, they fly straight for the nearest land.
      - at: Calm
        text: A ship can rest and repair here, but must face the storm again to leave.
    terrain: [storm]
  - name: the Corposant Spire
    symbol: beacon
    text: A needle of rock wears a crown of violet fire. As ships pass, flames leap across and settle harmlessly on the yards.
    looks:
      - at: Flames
        text: They stay 1d6 days and turn lightning from the ship. One caught in a bottle lasts until uncorked.
    terrain: [storm]
  - name: the Knotted Hawser
    symbol: rock
    text: A huge rope stretches between two sea stacks, tied in dozens of knots. The wind screams from those that have worked loose.
    looks:
      - at: Knots
        text: One cut out whole releases a day’s fair wind when untied. On 1 in 6 it holds a gale instead.
    terrain: [storm]
  - name: the Three Sisters
    symbol: whirl
    text: Three great waves circle one another endlessly, each with a streaming white crest. Splintered planks tumble in the space between.
    looks:
      - at: Waves
        text: A turn’s counting finds the gap. Ships that hurry lose a quarter of their hull points, unless a cask of oil is poured out.
    terrain: [storm]
  - name: the Keeping Pace
    symbol: whirl
    tone: grim
    rules-out: island
    text: A patch of darker water, somewhat longer than the ship, lies under the keel. It turns when she turns.
    looks:
      - at: Lead Line
        text: It finds bottom at three fathoms, and comes up warm. The shape leaves if a day’s meat for the crew goes overboard.
  - name: the Hammocks
    symbol: grave
    tone: grim
    rules-out: island
    text: Sewn canvas bundles float upright in a crowd, with only the heads above water. They drift against the wind, towards the ship.
    looks:
      - at: Bundles
        text: They knock along the hull all night, and crew check morale. Reading the burial service sinks them.
  - name: the Lit Windows
    symbol: marvel
    tone: grim
    rules-out: island
    text: Far down in black water is a street with its lamps burning. Each sailor knows one of the doors.
    looks:
      - at: Street
        text: Watchers save against spells or try to go home. Anyone hauled back can tell what lies in every neighbouring hex.
  - name: the One-Way Beach
    symbol: hamlet
    tone: grim
    needs: island
    text: Hundreds of footprints cross the sand from the huts to the sea. They are evenly spaced, and the small ones are beside the large.
    looks:
      - at: Huts
        text: Each has a conch on the pillow. Anyone who listens to one walks in their sleep tonight unless tied.
  - name: the Signal Pyre
    symbol: beacon
    tone: grim
    needs: island
    text: A beacon stands ready on the highest point, bleached by many summers. Its builder sits with his back to the sea, flint in hand.
    looks:
      - at: Flint
        text: Beside it he has scratched “They come to it too.” A fire here makes tonight’s encounter certain.
  - name: the Egg Cliffs
    symbol: nest
    needs: island
    text: Seabirds cover every ledge on the windward side. Stakes along the brink are grooved by ropes.
    looks:
      - at: Stakes
        text: A climber gathers 3d6 rations in an hour. The birds rise in a column that shows two hexes away.
  - name: the Careenage
    symbol: rock
    needs: island
    text: A sheltered beach slopes gently between two huge iron rings. Heaps of old barnacles stand above the tide.
    looks:
      - at: Rings
        text: A ship hove down here is repaired as fast as in port, but needs a full tide to get afloat.
  - name: the Steering Stones
    symbol: circle
    needs: island
    text: A ring of coral blocks surrounds a stone canoe. Each block is carved with a star and a fish.
    looks:
      - at: Canoe
        text: A navigator who sits in it from dusk to dawn learns the bearing of every island within four hexes.
  - name: the Inland Tide
    symbol: spring
    needs: island
    text: A pond in the island’s heart rises and falls with the sea. A turtle surfaces in it.
    looks:
      - at: Pond
        text: A flooded tunnel, ${90 ft} long, leads out under the cliff. The ebb carries a swimmer through in three rounds.

landmarks-sky:
  - name: the Hanging Lake
    symbol: spring
    tone: plain
    text: A ball of clear water, ${300 ft} through, wobbles in the open air. Trout leap from its underside and fall back up.
    looks:
      - at: Water
        text: It is fresh, and an hour’s netting yields 3d6 rations. Swimmers must save against paralysis or lose track of the way out.
  - name: the Loose Keystone
    symbol: drift
    text: A single wedge of masonry hangs in the sky, as big as a house. Mortar still clings to its sides, and the blue above it is cracked.
    looks:
      - at: Block
        text: Nothing can shift it, so it moors a ship in any gale. Each hammer blow brings down blue shards for 1d6 damage.
  - name: the Endless Rope
    symbol: marvel
    tone: wry
    text: A knotted rope comes down from beyond sight and continues out of sight below. A small card tied to it reads “Please do not pull.”
    looks:
      - at: Rope
        text: It bears any weight. A hard pull brings nightfall to this hex for 1d6 hours, and a second pull restores the day.
  - name: the Great Updraught
    symbol: whirl
    tone: wry
    text: Leaves, straw and someone’s washing rise in a warm column half a mile wide. Birds spiral up it without a wingbeat.
    looks:
      - at: Column
        text: Riding it gives a view of everything within two hexes. Anyone who falls overboard here floats up past the deck a round later.
  - name: the Kite Shoal
    symbol: marvel
    tone: wry
    text: Hundreds of paper kites fly together with their snapped strings trailing. They turn as one, and nose curiously about passing ships.
    looks:
      - at: Strings
        text: A kite caught and told a name carries one written message to that person, arriving in 1d6 days.
  - name: the Rainbow’s Shoulder
    symbol: marvel
    tone: wry
    text: The top of a rainbow stands here in all weathers, as broad as a market square. Its colours are scuffed along the middle.
    looks:
      - at: Bands
        text: All bear weight except the violet. A chip broken from any other sheds coloured candlelight for a week.
  - name: the Falling Man
    symbol: statue
    text: A stone statue tumbles past with its robes flying, vanishes far below and reappears overhead. It makes the journey once a minute.
    looks:
      - at: Statue
        text: Its line is marked by a whistle, and anything crossing is hit on 1 in 6 for 4d6 damage. Riders glimpse all neighbouring hexes.
  - name: the Compass Rose
    symbol: relic
    text: A ring of brass, ${100 ft} across, lies level on nothing. Puff-cheeked faces stud its rim, and one of them is always blowing.
    looks:
      - at: Faces
        text: Feeding one a flask of wine makes it blow for a day, giving a steady wind in the direction it faces.
  - name: the Swifts’ Bed
    symbol: nest
    tone: plain
    text: Ten thousand swifts circle asleep on a shelf of slow, soft air. Moulted feathers lie on it like snow on a pond.
    looks:
      - at: Shelf
        text: It bears anyone lying flat, and flying mounts can rest here. A person who stands up falls through.
  - name: the Dead Calm
    symbol: cloud
    text: Dust, feathers and spent arrows hang motionless within a faintly shining globe a mile wide. Sails go slack at its edge.
    looks:
      - at: Globe
        text: Ships must be towed through, losing a day. Missiles stop after ${10 ft}, and 3d6 usable arrows can be plucked from the air.
  - name: the Lodging Star
    symbol: beacon
    tone: wry
    text: A spiked lamp of crystal, as tall as a tower, hangs far below its fellows. It ticks as it cools each morning.
    looks:
      - at: Light
        text: A bearing taken from it prevents getting lost for two nights. Anyone within ${60 ft} at dusk saves against wands or is blinded until dawn.
  - name: the Rootless Orchard
    symbol: tree
    tone: wry
    text: Apple trees drift in loose rows, with their bare roots combing the air. Windfalls circle each trunk like little moons.
    looks:
      - at: Apples
        text: An hour’s picking gives 3d6 rations. Anyone eating more than three weighs nothing for 1d6 hours, and had better be tied on.
  - name: the Open Window
    symbol: arch
    text: A casement hangs in the air with its curtains blowing. Through it, from one side only, shows a quiet bedroom with a fire laid.
    looks:
      - at: Bedroom
        text: Four can sleep there safely. If the window is shut from within, it reopens in a random neighbouring hex.
  - name: the Thistledown Drift
    symbol: plant
    tone: plain
    text: Seeds with white plumes as wide as tents sail by in a slow procession. They pile softly against anything that stops.
    looks:
      - at: Seeds
        text: One lowers a person safely from any height, and keeps for a month. Any spark sets the whole drift ablaze for 2d6 damage.
  - name: the Sun’s Rut
    symbol: marvel
    tone: wry
    text: A groove of shimmering heat runs across the sky, with scorched feathers along its edges. A cast horseshoe, big as a gateway, glows within it.
    looks:
      - at: Groove
        text: Following it prevents getting lost and adds one hex to the day’s travel. At noon everything in it takes 3d6 fire damage.
  - name: the Sky Hook
    symbol: relic
    tone: wry
    text: An iron hook, ${30 ft} from eye to point, hangs on a line too fine to see. A whole roast ox is impaled on it.
    looks:
      - at: Ox
        text: Careful carving yields 6d6 rations. Any pull over ${100 lb} whips the hook upwards, and carvers must save against breath to let go.
  - name: the Turning Place
    symbol: arch
    tone: wry
    text: A hoop of white stone stands upright in the air, wide enough for a galleon. Birds fly into it and come out upside down.
    looks:
      - at: Hoop
        text: Whatever passes through falls upwards for a turn, or until it goes back. Crews use it, well roped, to mend their keels.
  - name: the Lost Balloons
    symbol: beacon
    tone: wry
    text: Paper lanterns from a hundred festivals have gathered here, still alight. Each has a wish inked on its side.
    looks:
      - at: Wishes
        text: An hour’s reading yields one local rumour, and a good deal about who loves whom.
      - at: Lanterns
        text: Each lifts ${5 lb} and burns until its wish is granted or it gets wet.
  - name: the Gossamer Mile
    symbol: cloud
    text: Sheets of fine silk float across the sky, visible only where they catch the sun. Their tiny spinners ride along the edges.
    looks:
      - at: Silk
        text: It fouls wings and rigging for 1d6 hours unless burnt away. A day’s winding makes ${100 ft} of almost weightless rope.
  - name: the Pebble Ring
    symbol: drift
    tone: wry
    text: A belt of stones circles a boulder no bigger than a cart. The boulder has tiny hills, a tiny sea and weather of its own.
    looks:
      - at: Boulder
        text: Its sea refills one waterskin an hour. Reaching it through the stones takes a save against breath to avoid 2d6 damage.
  - name: the Hailing Post
    symbol: stone
    text: A striped pole floats upright, hung with speaking trumpets that point in all directions. Snatches of distant talk leak from them.
    looks:
      - at: Trumpets
        text: Each carries speech to and from one neighbouring hex. Whoever is there hears a voice from the air, and may answer.
  - name: the Serpent’s Slough
    symbol: bones
    text: The cast skin of a serpent, half a mile long and clear as horn, ripples on the wind. The jaws gape wide enough for a ship.
    looks:
      - at: Jaws
        text: A vessel inside is sheltered from weather, and flying predators keep away. A day’s cutting yields enough to patch every sail.
  - name: the Wax Wings
    symbol: relic
    tone: wry
    text: A pair of feathered wings flaps in a slow circle, with an empty harness between them. Drips have hardened along the trailing edges.
    looks:
      - at: Harness
        text: It carries one unarmoured person for 1d6 hours, rolled secretly, or half that in sunshine. Then it shrugs them off and returns.
  - name: the Scrap of Night
    symbol: cloud
    tone: wry
    text: A ragged piece of darkness, acres wide, flaps in the daytime sky. It has several stars in it, and owls.
    looks:
      - at: Darkness
        text: A ship inside is hidden from all pursuit. A cloak cut from the hem hides its wearer in shadows until the next sunrise.
  - name: the Cloud Quarry
    symbol: cloud
    tone: wry
    text: Square pits are cut into a bank of firm white cloud. Finished blocks float in stacks, tied down with string.
    looks:
      - at: Blocks
        text: Each supports ${200 lb} in the air, and can be towed. They shrink by half each day, and dissolve in rain.
    terrain: [cloud]
  - name: the Rain Cistern
    symbol: cloud
    tone: wry
    text: A grey hollow in the cloud brims with water, and a great cork is set in the bottom. A chain leads to the rim.
    looks:
      - at: Chain
        text: Six people can pull the cork, drenching the country below for a day. Swimmers must save against paralysis or go with it.
    terrain: [cloud]
  - name: the Shepherd’s Fold
    symbol: cloud
    tone: wry
    text: Small woolly clouds jostle inside a fence of icicles. They crowd to the gate when a ship appears, drizzling with excitement.
    looks:
      - at: Gate
        text: One let out follows the party for 1d6 days, giving shade and drinking water. It thunders if left alone.
    terrain: [cloud]
  - name: the Likeness
    symbol: cloud
    tone: wry
    text: A towering cloud slowly takes the shape of whoever looks at it longest. The portrait is a mile high, and does not flatter.
    looks:
      - at: Portrait
        text: It lasts a day, visible three hexes away. It shows the sitter’s true form, along with anything invisible that accompanies them.
    terrain: [cloud]
  - name: the Snow Loft
    symbol: cloud
    tone: wry
    text: Next winter’s snow lies heaped in long white galleries, sorted by size of flake. Wooden shovels stand in a row.
    looks:
      - at: Heaps
        text: A sackful keeps until opened, then fills ${30 ft} with blizzard for a turn. Carrying it requires gloves.
    terrain: [cloud]
  - name: the Sunset Vats
    symbol: cloud
    tone: wry
    text: Pools of crimson, orange and rose lie in the top of a flat cloud. They overflow each evening, and are full again by noon.
    looks:
      - at: Pools
        text: Anything dipped is invisible against a dawn or evening sky for a week, and extremely conspicuous at other times.
    terrain: [cloud]
  - name: the Giant’s Pillow
    symbol: cloud
    tone: wry
    text: A long cloud bears the dent of an enormous head. It is still warm, and one red hair lies across it like a cable.
    looks:
      - at: Dent
        text: An hour’s sleep here equals a night’s, but sleepers must save against spells or lie for a day.
      - at: Hair
        text: It takes four people to coil, and serves as ${200 ft} of fireproof rope.
    terrain: [cloud]
  - name: the Mooring Horn
    symbol: rock
    text: A spike of bare rock stands above the clouds, ringed with iron bollards. Frayed ropes of many makes stream from them.
    looks:
      - at: Bollards
        text: They hold three ships in any wind. Crews have scratched notes beside them, describing each neighbouring hex.
    terrain: [peak]
  - name: the Hanging Mountain
    symbol: drift
    text: A mountain floats point downwards, with snow on its lowest tip. Roots and the ends of old mine shafts show on the flat top.
    looks:
      - at: Shafts
        text: They shelter any number, and drip clean water. One in six ends in open sky, with only a draught for warning.
    terrain: [peak]
  - name: the First Flag
    symbol: rock
    text: A stiff, faded banner stands on a summit reached at terrible cost. Ladders and frozen ropes trail away into the cloud below.
    looks:
      - at: Banner
        text: A note begs the finder to report the climb. Whoever promises aloud is immune to natural cold until they next reach a town.
    terrain: [peak]
  - name: the Moon’s Scrape
    symbol: rock
    tone: wry
    text: The top of this mountain is sheared flat and scored with parallel grooves. Pale dust lies in them, and shines after dark.
    looks:
      - at: Dust
        text: A handful halves a person’s weight for an hour; 1d6 can be swept up. At full moon, campers should lie very flat.
    terrain: [peak]
  - name: the Fledging Ledge
    symbol: rock
    text: A tongue of rock juts over the void, scratched by generations of talons. A steady wind blows straight up past the tip.
    looks:
      - at: Tip
        text: Anyone who jumps with a spread cloak is carried safely back. A day’s practice gives +2 on saves against falling for a month.
    terrain: [peak]
  - name: the Summit Kettle
    symbol: spring
    text: A crater holds a steaming green pool above the clouds. Ropes of bright moss hang over the rim where the water spills.
    looks:
      - at: Steam
        text: A ship hovering here sheds all ice in a turn. Bathers heal 1d3 hit points, but save against poison or faint.
    terrain: [peak]
  - name: the Grey Doubles
    symbol: airship
    text: A second ship keeps pace in the fog, alike in every rope. Its crew copy each movement, a little ahead of time.
    looks:
      - at: Crew
        text: Watching them gives a round’s warning of any attack in this hex. Anyone who jumps across lands on their own deck, left-handed.
    terrain: [mist]
  - name: the Bell Line
    symbol: relic
    text: A cord hung with sheep bells runs away through the whiteness, fixed to nothing visible. Drops slide along it in both directions.
    looks:
      - at: Cord
        text: Following it prevents getting lost in this hex. Bells ringing ahead mean that something else is following it too.
    terrain: [mist]
  - name: the Forgetting Bank
    symbol: cloud
    tone: wry
    text: A wall of pearly fog smells of clean linen. Just outside it floats a board on which someone has painted half a warning.
    looks:
      - at: Fog
        text: Those who enter save against spells or lose the past day’s memories. A stoppered jarful does the same to one person.
    terrain: [mist]
  - name: the Dew Loom
    symbol: relic
    text: Thousands of threads hang from a floating beam, each strung with drops. They run together into a stone jug that never overflows.
    looks:
      - at: Jug
        text: It fills one cask an hour. The first cup drawn each dawn lets the drinker see through fog until dusk.
    terrain: [mist]
  - name: the Fog Lighthouse
    symbol: beacon
    text: A lantern room floats without a tower, sweeping a beam that cuts a clear tunnel through the murk. The fog closes slowly behind it.
    looks:
      - at: Beam
        text: One full turn reveals all neighbouring hexes. It can be wedged to open a lane for a day, which anything may use.
    terrain: [mist]
  - name: the Lightning Tree
    symbol: marvel
    text: A branching bolt stands rooted in black cloud, flickering but never fading. Balls of blue fire swell at the tips and drop.
    looks:
      - at: Fruit
        text: One caught in dry wool can be thrown for 3d6 damage within a day. The catcher saves against wands or takes it instead.
    terrain: [tempest]
  - name: the Thunder Drum
    symbol: relic
    text: A hide drum as wide as a village green hangs in the storm. Hailstones bounce on it, and every stroke shakes the rigging.
    looks:
      - at: Drumskin
        text: Spreading a sail over it quiets the storm for 1d6 hours. Those doing so save against paralysis or are deaf for a day.
    terrain: [tempest]
  - name: the Hail Mill
    symbol: whirl
    text: Lumps of ice rise and fall in a roaring shaft of wind, growing with each circuit. The largest are the size of sheep.
    looks:
      - at: Ice
        text: Netted at the edge, it serves as catapult shot or drinking water. Crossing the shaft deals 2d6 damage to everyone on deck.
    terrain: [tempest]
  - name: the Long Fall
    symbol: marvel
    tone: grim
    text: A distant scream grows louder, passes close by and dwindles below. Nothing is to be seen but a parting of the haze.
    looks:
      - at: Scream
        text: It comes hourly. A net spread in its path sags with a weight, and a voice whispers the way to the nearest port.
  - name: the Hanging Lines
    symbol: marvel
    tone: grim
    text: Fine cords come down from the empty blue, hundreds of them, ending at the height of the deck. Some end in a loop.
    looks:
      - at: Loops
        text: Anyone on deck who is not lying flat saves against breath or is caught. There is one round to cut the cord.
  - name: the Second Moon
    symbol: marvel
    tone: grim
    text: A pale disc hangs here by day, and is not quite round. Now and then it narrows from above and below, and opens again.
    looks:
      - at: Disc
        text: Whoever meets its gaze sees their own ship from far above, and all within two hexes. They cannot sleep under open sky for a week.
