theatre-founder:
  - Dame Oriel Vantry
  - Pageant Master Lucan Ferrow
  - Duchess Imelda Sarn
  - Playwright Corvin Ashe
  - Guildmistress Perpetua Lisle
  - Prince Aurel Dastry
  - Machinist Benno Sabbat
  - Canon Matthias Orle
  - Tragedian Isaude Marrec
  - Maskmaker Livia Tessaro
  - Chorus Master Evander Roake
  - Countess Zelie Morvane

theatre-title:
  - The Playhouse of ${founder}
  - The Masks of ${founder}
  - The ${theatre-epithet} ${theatre-house}
  - Beneath the ${theatre-epithet} ${theatre-house}
  - Last Night of the ${theatre-epithet} ${theatre-house}
  - The Mystery of ${founder}
  - The Fifth Act
  - Between Heaven and Hellmouth
  - tone: grim
    text: No One Leaves Before the End
  - tone: grim
    text: The Face Beneath the Mask
  - tone: wry
    text: Exit, Pursued
  - tone: wry
    text: No Money Returned

theatre-epithet:
  - Sunken
  - Painted
  - Forbidden
  - Unlit
  - Crimson
  - Buried

theatre-house:
  - Stage
  - Playhouse
  - Pageant
  - Masque
  - Rotunda

theatre-site:
  - the Sunken Playhouse
  - Mummers’ Hill
  - the Players’ Steps
  - Hellmouth Hollow
  - the Old Pageant
  - Prompter’s Knoll

theatre-founding:
  - When plays were banned from every acre under the sun, ${founder} took the players’ guild below ground. Audiences
    came by night in their hundreds, and each season’s takings dug another hall.
  - Spared by a plague, ${founder} vowed to stage the whole history of the world every seventh year. The cycle ran for
    forty days, and needed a heaven, a hell and a sea, all worked by ropes.
  - ${founder} found a hollow in the hill where a whisper carried to a thousand listeners. A stage was raised there, and
    a guild of players, tailors and machinists dug its workshops all around.
  - tone: grim
    text: ${founder} built the playhouse for a patron who came only after dark, and never by the entrance. The contract
      required a performance every night, whether or not anyone could be seen in the seats.
  - tone: wry
    text: Rained off for the ninth summer running, ${founder} had a theatre dug where the weather could not get at it.
      The first thing installed was a rain machine.

theatre-fall:
  - story: On the last day of the great cycle, the fire in the stage hell caught the painted clouds. The players kept
      their places and sang, so that the audience would walk out and not run. Nearly all of the audience lived, and the
      guild was never formed again.
    traces:
      - name: Smoke-Stained ${room}
        text: Soot blackens everything above waist height. Beneath it, a line of handprints leads steadily outwards.
      - name: Spangled ${room}
        text: Melted spangles have run together underfoot, in the outline of a dropped cloak.
      - name: Singed ${room}
        text: The wire ribs of an angel’s wing lie where they were torn off, with a few brown feathers at the tip.
      - name: Bucket-Strewn ${room}
        text: Leather fire buckets lie in a chain, an arm’s length apart. The last six are still full of sand.
      - name: Wreathed ${room}
        text: Dry laurel has been laid beneath a list of thirty players. Each name is followed by a part and “Stayed”.
      - name: Ashen ${room}
        text: Flakes of burnt canvas stir at every step. Some are still sky blue on one side.
      - name: Roped ${room}
        text: A line of knotted costumes is pegged along the wall at hand height, to be followed through smoke.
      - name: Blistered ${room}
        text: Heat has raised a painted procession in blisters. The words of a hymn are written across it in charcoal.
  - story: The guild staged a play that showed how the reigning king had come by his crown. On the third night, soldiers
      closed the ways out and took the name of everyone present. The players were marched into exile in their costumes,
      and the house was put under seal.
    traces:
      - name: Proscribed ${room}
        text: A royal order is pasted over a playbill. It forbids the play, its title and the tune of its songs.
      - name: Whitewashed ${room}
        text: A painted scene has been limed over in haste. A hand tipping a phial into a cup shows through.
      - name: Littered ${room}
        text: Actors’ scrolls have been torn across and trampled. One speech has been cut out of every copy.
      - name: Impounded ${room}
        text: Wigs and wooden swords are tied in bundles, each with a lead seal and an evidence number.
      - name: Inscribed ${room}
        text: Forty lines of verse are written small in eye-black, with the plea “Learn this and pass it on”.
      - name: Pike-Scarred ${room}
        text: A backcloth of a garden hangs in strips, stabbed all over at the height of someone hiding.
      - name: Defaced ${room}
        text: A plaster crown is spiked to the wall. The mask beneath it has been ground smooth.
      - name: Forsaken ${room}
        text: Street shoes wait in pairs, each with its owner’s stockings tucked inside.
  - tone: grim
    story: A stranger sold the guild a play with one more part than there were players. In rehearsal they left gaps for
      its lines, and by the second week the gaps were being filled. Six hundred people went down for the first night,
      and their horses were still tethered outside in spring.
    traces:
      - name: Chalked ${room}
        text: Players’ positions are chalked underfoot, each with a name. One nameless cross is on the roof.
      - name: Cloak-Strewn ${room}
        text: Fine cloaks lie in a row, still fastened at the neck.
      - name: Tallied ${room}
        text: Someone has counted the company on the wall, again and again. The total is always nineteen, corrected to
          twenty.
      - name: Wax-Spotted ${room}
        text: Little plugs of candle wax lie in pairs, each moulded to the inside of an ear.
      - name: Placarded ${room}
        text: A cast list is pasted up. Its last line is blank, and the paper there is always damp.
      - name: Draped ${room}
        text: A costume hangs from a spike, let out again and again. Its sleeves reach the ground and lie coiled there.
      - name: Glove-Strewn ${room}
        text: Evening gloves lie everywhere, their palms worn through with clapping.
      - name: Daubed ${room}
        text: DO NOT GIVE IT THE CUE is written in rouge. A neater hand has added the cue, and it has been scraped off
          with fingernails.
  - tone: wry
    story: The two leading players each refused to be the first to leave the stage. The curtain call lasted eleven days,
      and their admirers brought in supplies and then weapons. By the end of it the audience had discovered
      bear-baiting.
    traces:
      - name: Overpasted ${room}
        text: Playbills are pasted a thumb deep, each with one of two names in slightly larger letters.
      - name: Pelted ${room}
        text: One wall is crusted with ancient fruit, around the clean outline of someone bowing.
      - name: Divided ${room}
        text: A line of rouge divides the floor. Both halves are labelled “Centre stage”.
      - name: Flower-Strewn ${room}
        text: Withered bouquets lie where they landed. The later ones are tied round bricks.
      - name: Rostered ${room}
        text: A rota divides the applause into watches, with a note that stamping may be used by the wounded.
      - name: Moustached ${room}
        text: Two portraits face each other. Each has been given a moustache, and one already had one.
      - name: Placarded ${room}
        text: A notice announces “Positively the Last Bow”. It has a slot for changing the date.
      - name: Parleyed ${room}
        text: A treaty on the wall provides for both parties to leave on the count of three. It is initialled as far as
          two.

theatre-approach:
  - text: Turf seats curve round a hollow in the hillside. Where the stage should be, two stone masks as tall as a rider lean
      together among the nettles.
    adds: hillside
  - text: Twelve pageant wagons have sunk to their axles along a green road. A birch grows through the one that was built as
      an ark.
    adds: lowland
  - text: Lantern posts climb the hill in pairs, with a mounting block at each turn. Rain washes clay admission tokens out of
      the path.
    adds: hillside
  - tone: grim
    text: Rows of carriages stand rotting on the heath, drawn up in good order. At dusk a sound comes out of the ground
      like steady rain, or a great many hands.
    adds: moor
  - tone: wry
    text: A magnificent castle crowns the ridge. From the side, it is four inches thick.
    adds: crag

theatre-levels:
  - The Front of House
  - The Tiring Rooms
  - The Understage
  - The Machinists’ Galleries
  - The Painted Heavens
  - The Guild’s Lodgings
  - The Halls of the Mystery
  - The Great Wardrobe
  - tone: grim
    text: The Long Silence
  - tone: wry
    text: The Cheap Seats

theatre-hook:
  - text: A travelling company has four acts of a play by ${founder}, and believes that the fifth was left in the
      ${room}. Its manager offers 60 gp for a copy.
    thing:
      name: Fifth act
      text: Nine leaves sewn into a prompter’s cushion, found in a turn. The pardoned brother turns out to be the
        murderer.
      by: the manager
  - text: An old dancer wants her grandmother’s mask brought home from the ${room}. She offers 40 gp and a winter’s
      lodging.
    thing:
      name: Heron mask
      text: Limewood and grey feathers, hung out of reach on a peg. Its beak snaps if it is packed with anything heavy.
      by: the dancer
  - text: A mason must raise a bell that no crane will lift, and has heard of a tackle in the ${room} that flew twelve
      angels at once. He will pay 75 gp for it.
    thing:
      name: Angels’ tackle
      text: A block of nine boxwood pulleys, as heavy as a child. Unreeving it takes two turns; cutting the rope drops a
        sandbag with a crash.
      by: the mason
  - tone: grim
    text: A miller’s son has begun to speak lines in his sleep, leaving pauses for the answers. A priest offers 70 gp to
      have the boy’s name struck from a cast list in the ${room}.
    thing:
      name: Cast list
      text: A board grey with age, on which the boy’s name is the only fresh paint. It scrapes off in a turn; under it
        is the first letter of the scraper’s.
      by: the priest
  - tone: wry
    text: An actor has claimed for years to have played the old house, and is about to be checked. He offers 50 gp to
      have his name added to the roll in the ${room}.
    thing:
      name: Roll of players
      text: A painted board with one space left, at the bottom, under the performing goat. Matching the lettering takes
        two turns.
      by: the actor

theatre-prizes:
  - needs: captives
    name: the tragic mask of ${founder}
    short: the mask
    story: Its wearer could play for nine hours without tiring. The dressers who looked after it grew old in a season.
    use: Once a week its wearer goes a night without sleep, and is none the worse.
  - needs: debt
    name: the subscription book of ${founder}
    short: the book
    story: The villages signed for seats in perpetuity, for themselves and their heirs, at a price to be named after the
      last performance.
    use: Once a month, someone who has freely signed it must save against spells or come to an appointed meeting.
  - needs: flood
    name: the Deluge ewer of ${founder}
    short: the ewer
    story: Dipped in a tub, it filled the stage for the play of the Flood. A stagehand stood by to pull it out on the
      last line.
    use: Once a day it pours a minute’s rain over a circle ${10 ft} across.
  - needs: haunting
    name: the stage crown of ${founder}
    short: the crown
    story: It was the one real jewel in the wardrobe. When it went missing ${founder} had a dresser hanged, and later
      found it among the pasteboard ones.
    use: It grows cold on the brow when unquiet dead are within ${60 ft}.
  - needs: host
    name: the pageant banner of ${founder}
    short: the banner
    story: Rival trades swore on it to play as one company until the cycle ended. No knife was drawn among them in all
      that time.
    use: Once a week, followers who can see it may roll a failed morale check again.
  - needs: hunt
    name: the following lantern of ${founder}
    short: the lantern
    story: It was made to keep its beam on one player, wherever that player went. It found several who had broken their
      contracts.
    use: Once a week it marks a creature in sight, and turns towards it for a day.
  - needs: impostor
    name: the understudy’s mantle of ${founder}
    short: the mantle
    story: Whoever wore it was taken for ${founder}, who was seen on stage for six years after the funeral.
    use: Once a week the wearer passes for a person studied that day, for a turn.
  - needs: plague
    name: the paint jar of ${founder}
    short: the jar
    story: Water from this blue glass jar gave a deathly pallor to those who played the dying. They took longer each
      time to get up.
    use: Once a week, a face washed from it passes for a corpse’s for an hour.
  - needs: race
    name: the machinist’s key of ${founder}
    short: the key
    story: It opened a trapdoor in any floor, whether or not one had been built. ${capital founder} warded it after it
      was tried on a treasury.
    use: Once a month it opens a hatch through ${1 ft} of floor, for a round.
  - needs: rite
    name: the prompt book of ${founder}
    short: the book
    story: A player whose name was sung over it could not miss a cue, or do anything that was not written down.
    use: Once a week, a one-word order read from it is obeyed for a round, barring a save against spells.
  - needs: sleeper
    name: the Doomsday trumpet of ${founder}
    short: the trumpet
    story: It raised the dead in the last play of the cycle. One year something turned over beneath the stage, and after
      that the part was mimed.
    use: Once a day, a soft note on it wakes every sleeper within ${60 ft}.
  - needs: theft
    name: the gilt sun of ${founder}
    short: the sun
    story: No harm could enter a scene over which it hung. A strolling player left it in a wayside shrine, and it has
      hung over the whole district since.
    use: Whoever returns it may borrow one ray, which gives daylight for a turn each week.

theatre-motifs:
  - name: Red cord
    answer: The call line, by which the prompter summoned players from all over the house. Its knots have their tails
      towards the way out, and can be read by touch in the dark.
    details:
      - text: A red cord runs overhead through china rings.
        look: A tug rings a small bell in the next room.
      - text: A crimson tassel dangles at shoulder height, black with handling.
        look: The knot above it points towards the way out.
      - text: Two ends of red cord have been spliced with a garter.
        look: Untied, it frees ${20 ft} of line that bears a child.
      - text: A thimble-sized bell trembles on a length of red line.
        look: Unhooked, it makes an alarm for a camp.
      - text: Wooden tags marked with act and scene are threaded on a scarlet string.
        at: Tags
        look: They give the minutes’ walk to the stage; the knots between them point outwards.
  - name: Tin stars
    answer: They fell from the stage heaven, and players kept them for luck. Each drinks an hour of lamplight and gives
      back a turn’s glimmer, enough to mark a trail or read by.
    details:
      - text: A tin star glimmers faintly from a crack.
        at: Star
        look: It comes out with a knife, and is cold to hold.
      - text: Seven small stars hang from the roof on hairs.
        at: Stars
        look: They form the Plough, and point to true north.
      - text: A five-pointed scrap of metal is nailed up over a lip print in rouge.
        at: Scrap
        look: Its back reads “First night, and did not forget a word”.
      - text: A comet with a tail of frayed tinsel has caught on a spike.
        at: Comet
        look: It glows as three stars do, and can be thrown ${40 ft}.
      - text: A dancing slipper gives off a pale green light.
        look: A star is stitched inside the heel.
  - name: White mask
    tone: grim
    answer: "It belongs to a part that was never cast, and there is only one: it is in each place before the party is.
      Whoever wears it is ignored by the undead for a turn, once, and afterwards has no expression for a day."
    details:
      - text: A white mask without a mouth hangs facing the way in.
        look: The inside is warm.
      - text: A blank white face lies on the ground, rocking slightly.
        at: Face
        look: Its ribbons are still knotted.
      - text: High up, where no ladder stands, a pale mask is tilted to look down.
        look: Nothing holds it. It drops into any hand held out.
      - text: A scrap of curtain is drawn over something the shape of a face.
        look: The white mask. The cloth is damp where a mouth would be.
      - text: A chalk-white mask sits at head height, with one hair caught in its ribbon.
        look: The hair matches that of whoever walks last.
  - name: Critic’s notes
    tone: wry
    answer: One subscriber reviewed everything, in violet ink, on the spot. He always left early, so the flourish under
      each note points to the quickest way out.
    details:
      - text: “Overlong” is written on the wall in violet ink.
        look: The flourish beneath points towards the way out.
      - text: A violet note beside a crack reads “Unconvincing”.
        look: The crack is real. The pen stroke trails off towards the exit.
      - text: A card wedged at eye level awards this spot two stars out of nine.
        at: Card
        look: Its back has a sketch of the shortest way to the carriages.
      - text: Purple handwriting observes that the echo was better last season.
        look: The echo repeats nothing said in its defence. The underlining points outwards.
      - text: A snapped quill lies under the words “I have seen enough”.
        look: Violet drips lead off in the direction of daylight.

theatre-rooms:
  - name: Box Office
    place: entrance
    furniture: [{kind: table, at: head}]
    text: Clay tokens are stacked behind a grille on the ${head} wall, stamped with a sun, a cloud or a flame.
    looks:
      - at: Tokens
        text: They admit to gallery, benches and pit. A seating plan under them shows the nearest stairs.
    also:
      - tone: grim
        text: Behind the grille on the ${head} wall, tokens have been pushed forward in a neat row.
        looks:
          - at: Tokens
            text: There is one for each of the party, and none for the return. Any left here turn up in a pocket.
      - tone: wry
        text: A tariff over the counter on the ${head} wall offers seats with a view, seats behind a pillar and, dearest
          of all, seats near the exit.
        looks:
          - at: Counter
            text: The refunds hatch is painted on.
  - name: Grand Foyer
    size: [medium, large]
    place: entrance
    furniture: [{kind: statue, at: centre}]
    text: A plaster figure of ${founder} lifts a mask from its face, under a ceiling of painted muses.
    looks:
      - at: Figure
        text: The mask is hinged. Lowering it strikes the interval gong, heard two rooms away.
  - name: Cloakroom
    place: entrance
    furniture: [{kind: rack, at: head}]
    text: Numbered pegs fill a rack on the ${head} wall, above a trough for playgoers’ swords and link torches.
    looks:
      - at: Trough
        text: Three torches will still burn.
    also:
      - tone: grim
        text: Every peg of the rack on the ${head} wall has a cloak on it. The lowest row is for children.
        looks:
          - at: Cloaks
            text: One small pocket holds half a cake, saved for afterwards.
  - name: Great Stage
    size: [large]
    furniture: [{kind: dais, at: head}, {kind: bench, at: rows}]
    text: Benches slope down to a stage at the ${head} wall, set as a city gate. Its curtain has stuck halfway.
    looks:
      - at: Stage
        text: A chalked square is a trapdoor. A stamp drops the stamper onto straw in a crawlway beneath the boards.
    also:
      - tone: grim
        text: The benches all face a closed curtain on the ${head} wall. Along its hem, the cloth is pushed out by a row
          of shoes.
        looks:
          - at: Curtain
            text: Behind it are only the shoes. When it is shut again they are a step further forward.
  - name: Hellmouth
    adds: dry-floor
    size: [medium, large]
    place: deep
    furniture: [{kind: statue, at: head}]
    text: A beast’s head of canvas and oak gapes from the ${head} wall, wide enough to swallow six sinners abreast.
    looks:
      - at: Jaws
        text: A lever behind the left tusk closes them. Three people can hide on the tongue and watch through the
          nostrils.
    also:
      - tone: grim
        text: The canvas jaws of a stage hell fill the ${head} wall. The boards before them are worn by feet going in.
        looks:
          - at: Jaws
            text: The throat ends at solid stone, with no way round to the wings.
  - name: Heaven Loft
    adds: dry-floor
    place: deep
    furniture: [{kind: throne, at: centre}]
    text: A throne ringed with wooden clouds hangs a hand’s breadth off the floor, on four ropes.
    looks:
      - at: Throne
        text: Pulling the tasselled rope lifts one sitter to the ceiling. The plain rope lets it down.
    also:
      - tone: wry
        text: A cloud-borne throne dangles askew on its ropes. A notice asks the Almighty not to swing.
        looks:
          - at: Throne
            text: The tasselled rope hoists one sitter to the ceiling. A flask holder has been added to the arm.
  - name: Trap Room
    furniture: [{kind: wheel, at: centre}]
    text: A windlass stands under a star-shaped hatch in the ceiling, coupled to a platform just big enough for two
      feet.
    looks:
      - at: Windlass
        text: Knocking out its pin shoots the platform up. The hatch is blocked, and a rider takes 1d4 damage.
  - name: Star’s Dressing Room
    size: [small, medium]
    furniture: [{kind: table, at: head}]
    text: Candle stubs frame a mirror on the ${head} wall. The table beneath is ringed with the marks of paint pots.
    looks:
      - at: Mirror
        text: A sketch tucked in the frame shows how to add thirty years in ten strokes. Paint remains for one face.
    also:
      - tone: grim
        text: Cloths are heaped before a mirror on the ${head} wall, each printed with a wiped-off face.
        looks:
          - at: Cloths
            text: The faces grow fainter towards the top of the heap. The last has two eyes and no paint.
      - tone: wry
        text: Five mirrors surround a table on the ${head} wall, so that its owner need never lack good company.
        looks:
          - at: Table
            text: It holds love letters from admirers, and the drafts.
  - name: Green Room
    furniture: [{kind: bench, at: corner}]
    text: A sagging couch faces a board of entrances, timed to the line. A speaking tube pokes through the green
      plaster.
    looks:
      - at: Tube
        text: It carries sounds from the nearest room, and carries whispers back.
  - name: Great Wardrobe
    size: [medium, large]
    furniture: [{kind: rack, at: walls}]
    text: Robes hang by rank from emperor down to beggar, in a reek of camphor. Only their fronts are embroidered.
    looks:
      - at: Robes
        text: A turn’s search fits anyone as a priest, herald or judge, convincing from ${10 ft}.
    also:
      - tone: grim
        text: Costumes crowd the racks, all rounded at the chest and bent at the elbow, though they hang from wire.
        looks:
          - at: Costumes
            text: They go flat when touched, with a small sigh.
  - name: Royal Box
    size: [small, medium]
    place: deep
    furniture: [{kind: throne, at: head}]
    text: A velvet chair at the ${head} wall sits behind a lattice, through which a monarch could watch unseen.
    looks:
      - at: Chair
        text: Its back is lined with iron plate, which unbolts to serve as a shield.
    also:
      - tone: wry
        text: The state chair at the ${head} wall has a padded head rest, and a wooden hand on a spring.
        looks:
          - at: Hand
            text: A pedal makes it wave graciously for a turn, so that the sitter need not wake.
  - name: Musicians’ Gallery
    adds: dry-floor
    furniture: [{kind: bench, at: head}]
    text: Music desks crowd a bench on the ${head} wall. A kettledrum and a serpent horn have been left under dust
      sheets.
    looks:
      - at: Desks
        text: The parts give a fanfare that every herald still knows as “The king approaches”. The horn can play it.
  - name: Paint Frame
    size: [medium, large]
    furniture: [{kind: rack, at: head}]
    text: A half-painted harbour covers a frame on the ${head} wall. Brushes as long as brooms lean against the sea.
    looks:
      - at: Harbour
        text: It was done from life, and shows a water gate that the nearest port has since forgotten.
    also:
      - tone: grim
        text: A backcloth on the ${head} wall shows a long street at evening. Someone very small is running down it,
          this way.
        looks:
          - at: Backcloth
            text: The paint of the figure is wet. It is larger on each visit.
  - name: Thunder Run
    furniture: [{kind: rack, at: head}]
    text: A wooden trough zigzags down the ${head} wall, with stone balls waiting behind a gate at the top.
    looks:
      - at: Gate
        text: Lifting it makes a minute’s thunder, heard across the level. Check for wandering monsters.
  - name: Guild Hall
    size: [medium, large]
    place: deep
    furniture: [{kind: table, at: centre}]
    text: "Each place at a long table is carved with a stock part: Tyrant, Lover, Nurse, Fool. The guild’s charter hangs
      above."
    looks:
      - at: Charter
        text: It gives a hand sign for which any player still owes a night’s shelter.
    also:
      - tone: wry
        text: The guild’s table has been built with a head at every place, giving it the shape of a starfish.
        looks:
          - at: Table
            text: The minutes of one meeting lie on it. They consist of entrances.
  - name: Play Library
    furniture: [{kind: shelf, at: head}]
    text: Rolled parts fill pigeonholes on the ${head} wall, each holding one player’s lines and nothing but the cues
      between.
    looks:
      - at: Parts
        text: An hour’s piecing together recovers a history of ${founder}, true in its main facts.
    also:
      - tone: grim
        text: One script lies open on the shelves of the ${head} wall. The rest have been nailed shut.
        looks:
          - at: Script
            text: It gives the last three things that the party said. The next page reads “They turn round.”
  - name: Dancing School
    size: [medium, large]
    text: A handrail runs round a sprung wooden floor, where numbered footprints spiral inwards.
    looks:
      - at: Footprints
        text: They teach a court dance in a turn. Boards off the pattern squeak loudly.
  - name: Wave Machine
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: wheel, at: head}]
    text: Twisted blue rollers span the floor, geared to a crank on the ${head} wall. A ship the size of a cradle rides
      between them.
    looks:
      - at: Crank
        text: While it is turned, anyone crossing must save against paralysis or fall.
  - name: Wig Room
    adds: dry-floor
    size: [small, medium]
    furniture: [{kind: shelf, at: head}]
    text: Wooden heads look out from shelves on the ${head} wall, wearing horsehair curls and a prophet’s beard.
    looks:
      - at: Heads
        text: Each is carved to one player’s measure. On a pole, by torchlight, one will draw an arrow.
    also:
      - tone: grim
        text: The wigs on the ${head} wall have grown down over their shelves and reached the floor.
        looks:
          - at: Wigs
            text: They are grey at the roots.
  - name: Candle Loft
    furniture: [{kind: wheel, at: centre}]
    text: A chandelier as wide as a cartwheel has been lowered for trimming. Tin reflectors and flasks of red water
      surround it.
    looks:
      - at: Flasks
        text: Set before a lantern, one throws a glare very like a house on fire.
  - name: Manager’s Office
    adds: dry-floor
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: Nightly takings are chalked up behind a desk strewn with the shards of clay money boxes.
    looks:
      - at: Desk
        text: A list of keys in the drawer names the nearest locked room.
    also:
      - tone: wry
        text: The desk has two trays, marked “Creditors” and “Poets”. Both empty into the same bucket.
        looks:
          - at: Desk
            text: A false beard in the drawer is labelled “Pay day”.
  - name: Chorus Dormitory
    size: [medium, large]
    furniture: [{kind: bed, at: scattered}]
    text: The cots are made up with old curtains, and grouped by voice. Lines to be learnt are pasted on the ceiling
      over each.
    looks:
      - at: Cots
        text: One hides a tuning fork, whose note makes thin walls buzz.
    also:
      - tone: grim
        text: The cots are short, and each has a card giving a boy’s name and highest note.
        looks:
          - at: Cards
            text: Each ends with the day that the voice broke. The guild’s burial list, pinned beneath, has the same
              dates.
  - name: Players’ Chapel
    furniture: [{kind: altar, at: head}]
    text: Worn-out shoes are heaped on an altar at the ${head} wall, before a saint who holds a mask behind his back.
    looks:
      - at: Altar
        text: Its register lists the weddings and burials that priests above ground refused to players.
  - name: Founder’s Monument
    place: deep
    furniture: [{kind: tomb, at: centre}]
    text: Stone curtains are half drawn around the tomb of ${founder}, whose effigy is carved in the act of bowing.
    looks:
      - at: Tomb
        text: Clapping trips a balanced vane, and the curtains grind open on a list of every part played.
    also:
      - tone: wry
        text: The tomb of ${founder} bears four dates of farewell, three of them struck out.
        looks:
          - at: Tomb
            text: It has a handle on the inside, in case of an encore.
  - name: Ghost Glass
    place: hidden
    furniture: [{kind: dais, at: head}]
    text: A tall pane of glass slants across a black-painted platform on the ${head} wall.
    looks:
      - at: Pane
        text: Anyone lit on the platform appears, transparent, just inside the way in.
    also:
      - tone: grim
        text: A slanted pane at the ${head} wall reflects a platform with a grey shape sitting on it. The platform
          itself is bare.
        looks:
          - at: Pane
            text: The shape moves over to make room for anyone who steps up.
  - name: Censor’s Closet
    size: [small, medium]
    place: hidden
    furniture: [{kind: desk, at: head}]
    text: Red ink has soaked into a desk at the ${head} wall, beneath a spike loaded with cut speeches.
    looks:
      - at: Speeches
        text: One accuses a family that still holds land nearby, and gives the date.
    also:
      - tone: wry
        text: Every improper line ever cut has been pasted into an album on the desk at the ${head} wall. It is much
          thumbed.
        looks:
          - at: Album
            text: It has an index, and suggestions.
  - name: Initiates’ Stage
    place: hidden
    furniture: [{kind: circle, at: centre}]
    text: Nine stools surround a black ring on the floor, in which lie a veil and an ear of wheat.
    looks:
      - at: Ring
        text: The guild’s secret play is cut round it in gestures. Miming it takes a turn, and calms any frightened
          listener.
  - name: Interval Bar
    furniture: [{kind: barrels, at: head}]
    text: Cups stand ready in dozens before the casks on the ${head} wall, beside a sandglass marked “Interval”.
    looks:
      - at: Sandglass
        text: It runs for exactly one turn, and is small enough to carry.
    also:
      - tone: wry
        text: Three casks on the ${head} wall are priced for Comedy, Tragedy and Verse Tragedy, in rising order of
          strength.
        looks:
          - at: Casks
            text: A cup from the third still numbs the legs for an hour.
  - name: Revolving Stage
    size: [medium, large]
    furniture: [{kind: dais, at: centre}]
    text: "A round platform is walled into three scenes: a bedroom, a prison and a wood. Push bars jut from its rim."
    looks:
      - at: Platform
        text: Two people can turn it in a round, carrying anyone on it out of sight.
  - name: Perspective Street
    size: [medium, large]
    text: Plaster house fronts seem to run on for a mile, over a floor that rises as they shrink.
    looks:
      - at: Houses
        text: The farthest is knee high. Anyone standing by it looks a giant from the entrance.

theatre-caves:
  - name: Rock Amphitheatre
    size: [medium, large]
    furniture: [{kind: dais, at: centre}]
    text: Natural ledges curve round a flat slab, their edges numbered in red ochre.
    looks:
      - at: Slab
        text: A whisper spoken on it is heard on every ledge, and nowhere else.
    also:
      - tone: grim
        text: Ledges rise round a flat slab. Drips have built a hunched lump of stone on every numbered seat.
        looks:
          - at: Lumps
            text: One has grown round a pair of spectacles.
  - name: Deluge Pool
    furniture: [{kind: pool, at: centre}]
    text: A small ark lies moored in a pool, with pairs of wooden heads looking over the side.
    looks:
      - at: Ark
        text: It floats two people, and comes apart into planks when four pegs are drawn.
  - name: Shadow Cave
    furniture: [{kind: brazier, at: centre}]
    text: One face of the rock is rubbed smooth and limed. Leather figures on sticks lean round a fire bowl.
    looks:
      - at: Figures
        text: Held before a flame, the dragon throws a shadow ${20 ft} high, with a working jaw.
    also:
      - tone: grim
        text: Shadows of a king, a wolf and a child stand on the limed rock behind a fire bowl. The puppets lie flat on
          the ground.
        looks:
          - at: Shadows
            text: They are not soot. The child’s shrinks from a raised hand.
  - name: Voice Cave
    text: Distances are painted on the rock, each with a line of verse to be made heard from there. A bowl of pebbles
      marks the start.
    looks:
      - at: Marks
        text: From the last one, a voice seems to come from the opposite side of the cave.
  - name: Paradise Grotto
    adds: dry-floor
    furniture: [{kind: stalagmite, at: scattered}]
    text: The stalagmites have been painted as trees and hung with wax fruit. A jointed serpent winds round the tallest.
    looks:
      - at: Fruit
        text: Each has a wick, and burns for an hour. Eleven remain.
  - name: Resurrection Ground
    size: [medium, large]
    furniture: [{kind: pit, at: scattered}]
    text: Shallow graves are cut in the cave floor, each with a hinged lid of cork painted as rock.
    looks:
      - at: Graves
        text: They are padded, and have peepholes. Someone lying in one is found only by a search.
    also:
      - tone: grim
        text: Stage graves are cut in the rock, their cork lids thrown back. One lid has been weighted with stones.
        looks:
          - at: Lid
            text: Under it lies a costume shroud, and a card reading “Wait for the trumpet”. The cork is bitten.
  - name: Colour Diggings
    furniture: [{kind: pit, at: centre}]
    text: Seams of white and red clay have been scooped out with spoons. Trial faces are daubed all round the pit.
    looks:
      - at: Clay
        text: The white makes anyone look a week dead, until it is washed off.
  - name: Oracle Cleft
    furniture: [{kind: boulder, at: head}]
    text: A boulder on the ${head} side is carved as a god’s face, with a leather trumpet let into its mouth.
    looks:
      - at: Face
        text: One person fits behind it. The trumpet makes a murmur into a bellow.
  - name: Dragon’s Stall
    size: [medium, large]
    furniture: [{kind: cart, at: centre}]
    text: A wicker dragon rests on a wagon under the dripping rock, its neck folded back along its spine.
    looks:
      - at: Dragon
        text: Three people can work it. Animals must check morale when its wings open.
    also:
      - tone: wry
        text: A wicker dragon sags on its wagon, patched many times in the one spot where the saint was told to aim.
        looks:
          - at: Dragon
            text: Inside the hindquarters is scratched “Eleven years at the academy”.
  - name: Stone Chimes
    furniture: [{kind: stalagmite, at: scattered}]
    text: Stalagmites have been sawn to different heights and lettered with notes. Felt mallets hang among them.
    looks:
      - at: Stalagmites
        text: Struck in order, they sound like a town’s bells, far off and overhead.
  - name: Ferryman’s Shore
    furniture: [{kind: pool, at: centre}]
    text: A black punt is tied beside a still pool, among reeds made of wire and silk.
    looks:
      - at: Punt
        text: It runs on a sunken rope, and crosses by itself when anyone sits down.
  - name: First Stage
    furniture: [{kind: dais, at: head}]
    text: Four planks lie across barrels on the ${head} side, with a horse blanket for a curtain. The rock around is
      covered in signatures.
    looks:
      - at: Planks
        text: Every new player touched them for luck. The oldest name is that of ${founder}.

theatre-anywhere:
  - name: Mask Store
    furniture: [{kind: rack, at: head}]
    text: "Masks hang in families on the ${head} side: old men, maidens, devils and beasts."
    looks:
      - at: Masks
        text: Each has a brass funnel behind the lips, which doubles the reach of a voice.
    also:
      - tone: grim
        text: The masks on the ${head} side have all been hung facing the rack, and tied down.
        looks:
          - at: Masks
            text: The insides are moulded in fine detail, with lashes. All the eyes are shut but one pair.
  - name: Property Store
    furniture: [{kind: baskets, at: scattered}]
    text: Open hampers spill plaster loaves, tin sceptres and a bundle of thunderbolts.
    looks:
      - at: Hampers
        text: A turn’s rummaging finds a passable copy of any hand-held thing, 3 in 6.
    also:
      - tone: wry
        text: Hampers are labelled “Heads, severed”, “Letters, fatal” and “Babies, long-lost”.
        looks:
          - at: Hampers
            text: Every baby has the same birthmark, and squeaks.
  - name: Rehearsal Ground
    text: A palace is laid out underfoot in pegged tape, with labels for the throne, the window and the body.
    looks:
      - at: Tape
        text: It pulls up in one length of ${100 ft}, marked in paces.
    also:
      - tone: grim
        text: Chalked tracks show the moves of a scene. Eight of them close in on a ninth.
        looks:
          - at: Tracks
            text: The ninth player’s script lies there. It is for a different, happier scene.
  - name: Puppet Booth
    furniture: [{kind: table, at: head}]
    text: A striped booth stands on the ${head} side, with a knight and a crocodile slumped over its ledge.
    looks:
      - at: Puppets
        text: The crocodile’s jaws work at the end of a ${6 ft} rod, and can pick up a key.
    also:
      - tone: grim
        text: Marionettes hang in a booth on the ${head} side. Beside them is a control bar as long as an oar, with five
          straps.
        looks:
          - at: Straps
            text: They buckle at wrist, ankle and neck. The holes are stretched.
  - name: Scene Dock
    furniture: [{kind: rack, at: head}]
    text: Canvas flats lean ten deep on the ${head} side. A slice of forest shows behind a slice of temple.
    looks:
      - at: Flats
        text: One is painted as bare rock, and will hide a passage mouth from a passing glance.
  - name: Stage Armoury
    furniture: [{kind: rack, at: head}]
    text: Knitted mail, painted grey, hangs over wooden halberds on the ${head} side.
    looks:
      - at: Weapons
        text: One dagger’s blade slides into its hilt and squeezes out a red sponge.
    also:
      - tone: grim
        text: Twelve trick daggers are racked on the ${head} side, all alike. One has been cleaned.
        looks:
          - at: Daggers
            text: Eleven blades slide into the hilt. The twelfth has been pinned, from inside, with care.
  - name: Wind Machine
    furniture: [{kind: wheel, at: centre}]
    text: A slatted drum is mounted under a sheet of sailcloth, with a crank marked from Breeze to Tempest.
    looks:
      - at: Crank
        text: Its howl covers any talk or hammering within ${60 ft}.
  - name: Prompter’s Post
    adds: dry-floor
    furniture: [{kind: bench, at: corner}]
    text: A hooded seat, shaped like a scallop shell, shelters a book rest and a shaded lamp.
    looks:
      - at: Hood
        text: It throws a whisper ${30 ft} to one listener, unheard by those between.
    also:
      - tone: grim
        text: A dry whispering comes from under the hood of a prompter’s seat.
        looks:
          - at: Hood
            text: It is saying whatever the listener is about to say, a moment early. For one of the party it says
              nothing.
  - name: Angels’ Roost
    furniture: [{kind: rack, at: head}]
    text: Goose-feather wings hang by their harnesses on the ${head} side, graded from cherub to archangel.
    looks:
      - at: Harnesses
        text: Two are sound, and hold a climber on a rope with both hands free.
    also:
      - tone: grim
        text: A pair of small wings turns slowly on a wire, high above the rack on the ${head} side. The harness is
          still buckled.
        looks:
          - at: Wire
            text: Its winch has rusted at Up. A slate beside it reads “Fetch Tam down after”.
  - name: Devils’ Kitchen
    furniture: [{kind: cauldron, at: centre}]
    text: Pitchforks with hollow tines surround a pot crusted yellow. The place stinks of brimstone.
    looks:
      - at: Pot
        text: Three squibs remain in it. Each spits sparks and red smoke for a round.
  - name: Blood Kitchen
    furniture: [{kind: table, at: centre}]
    text: Bladders and funnels cover a red-stained trestle, with recipes for fresh, dried and royal.
    looks:
      - at: Bladders
        text: Two are still full of madder and syrup. Burst under a shirt, one fakes a mortal wound.
    also:
      - tone: grim
        text: Jars of stage blood stand on a trestle, each labelled with a play. The later ones are labelled with a
          player.
        looks:
          - at: Jars
            text: The early ones smell of beetroot.
  - name: Tumblers’ Pitch
    furniture: [{kind: circle, at: centre}]
    text: A slack rope crosses above a ring of straw mats, with a springboard aimed beneath it.
    looks:
      - at: Springboard
        text: With a run, it throws an unarmoured person ${10 ft} up.
  - name: Fools’ Corner
    furniture: [{kind: crates, at: corner}]
    text: Motley coats spill from a trunk, their bells stuffed with wool for waiting in the wings.
    looks:
      - at: Trunk
        text: A split lath in it makes the crack of a heavy blow, and does no harm.
    also:
      - tone: wry
        text: Jokes are filed in a trunk under Wives, Geese and Foreigners, each with the date on which it last worked.
        looks:
          - at: Trunk
            text: The one about the bishop’s ladder is due to come round again, and gives +1 to one reaction roll.
  - name: Quick-Change Nook
    furniture: [{kind: rack, at: corner}]
    text: Behind a screen, a queen’s gown stands open at the back, ready to be stepped into. A beggar’s rags are pinned
      inside it.
    looks:
      - at: Gown
        text: One pull of a thread turns either into the other in a round.
  - name: Dye Vats
    furniture: [{kind: cauldron, at: scattered}]
    text: Tubs are ringed with scarlet, saffron and blue. Hose of all three colours hang stiff above them.
    looks:
      - at: Tubs
        text: The blue is still strong, and marks skin for a month.
  - name: Playbill Press
    adds: dry-floor
    furniture: [{kind: screw-press, at: centre}]
    text: A hand press holds the bill for a play called The Usurper’s Supper. Wooden letters are drying on a string.
    looks:
      - at: Press
        text: It has ink enough for twenty copies of any notice, at a turn’s work.
    also:
      - tone: wry
        text: Type is sorted beside a hand press. The largest tray holds ready-made blocks of TRIUMPH and BY POPULAR
          DEMAND.
        looks:
          - at: Press
            text: It will print twenty notices. The block for CANCELLED is worn almost flat.
  - name: Poet’s Den
    adds: dry-floor
    furniture: [{kind: table, at: corner}]
    text: Scenes are pegged on a line above a writing desk, with coloured threads to follow each character.
    looks:
      - at: Scenes
        text: The plot is a true local murder. The red thread leads to someone who was never suspected.
    also:
      - tone: grim
        text: An ankle chain is stapled under a writing desk. The pages on it are all headed “Last Act”.
        looks:
          - at: Pages
            text: In each, a prisoner is let go. Each is marked “Not believable. Again.”
      - tone: wry
        text: Crumpled paper has drifted knee deep round a desk. The one sheet on it reads “Act One”, beautifully.
        looks:
          - at: Paper
            text: It is all receipts for advances, and makes excellent tinder.
  - name: Pageant Bay
    furniture: [{kind: cart, at: centre}]
    text: A two-storey wagon carries a stable below and a starry sky above. The bakers’ arms are painted on its skirts.
    looks:
      - at: Wagon
        text: The skirts hide a changing space for four, and a ladder ${10 ft} long.
  - name: Beast Wardrobe
    adds: dry-floor
    furniture: [{kind: rack, at: head}]
    text: A lion, an ass and a two-man camel hang by their necks on the ${head} side, with gauze in their throats.
    looks:
      - at: Skins
        text: The lion is real hide. Dogs and horses will not approach its wearer.
    also:
      - tone: grim
        text: A bear costume sits slumped beneath the rack on the ${head} side. Its back has been sewn shut from the
          outside.
        looks:
          - at: Bear
            text: Something dry shifts within it. The stitches are the wardrobe’s best.
  - name: Counterweight Bay
    furniture: [{kind: wheel, at: head}]
    text: Sandbags hang overhead from a drum on the ${head} side. Their ropes are tied off at pins marked Moon, Cloud
      and Chariot.
    looks:
      - at: Pins
        text: Pulling one drops a bag on the spot chalked with its name, for 1d6 damage.
  - name: Snow Store
    furniture: [{kind: barrels, at: corner}]
    text: Scraps of white paper have drifted out of their tubs. A slit canvas cradle hangs above, still sifting a few.
    looks:
      - at: Snow
        text: It was cut from old scripts. A sackful spread on the ground shows every track and draught.
  - name: Claque’s Bench
    furniture: [{kind: bench, at: head}]
    text: Wooden clappers are chained to a bench on the ${head} side, under a chart of hand signals for laughing and
      weeping.
    looks:
      - at: Clappers
        text: Worked together by one bar, they sound like thirty people.
    also:
      - tone: wry
        text: A tariff over the bench on the ${head} side prices chuckles, gasps and being carried out in a faint.
        looks:
          - at: Tariff
            text: Staying awake is extra. A cut onion is tied to each seat.
  - name: Understudies’ Bench
    furniture: [{kind: bench, at: corner}]
    text: A bench is polished by long sitting. Over each place is a part’s name and a count of nights not called.
    looks:
      - at: Bench
        text: A complete herald’s speech is scratched in it, with the proper forms for addressing any rank.
    also:
      - tone: grim
        text: Small wax dolls in leading players’ costumes are lined up under a bench. Each has one leg snapped.
        looks:
          - at: Dolls
            text: The newest wears a scrap cut from the cloak of someone in the party.
  - name: Fencing Ground
    adds: dry-floor
    furniture: [{kind: dummy, at: centre}]
    text: A padded dummy holds out a blunt sword. The blows of a duel are numbered on its body from one to forty.
    looks:
      - at: Dummy
        text: Two people who spend a turn on the sequence can fake a fight to the death.
    also:
      - tone: wry
        text: A padded dummy presides over a chart of deaths, from the Brief to the Twenty-Minute with Song.
        looks:
          - at: Chart
            text: All of them end facing the audience, and clear of the curtain.
  - name: Plaster Shop
    furniture: [{kind: table, at: centre}]
    text: Casts of players’ faces cover a trestle, each with two straws in its nostrils.
    looks:
      - at: Casts
        text: A sealed tub holds plaster enough to copy a face, a seal or six keys.
    also:
      - tone: grim
        text: Face casts lie in a row on a trestle, calm, with straws in their nostrils. The last has no straws, and is
          not calm.
        looks:
          - at: Cast
            text: It was the model for the guild’s mask of Terror, which was much admired.
  - name: Giants’ Rest
    adds: dry-floor
    furniture: [{kind: statue, at: head}]
    text: A carnival giant kneels on the ${head} side, with a window of gauze in its belt. Its stilts lie beside it.
    looks:
      - at: Stilts
        text: They add ${4 ft}. A first attempt at running in them always ends in a fall.
  - name: Orange Stall
    adds: dry-floor
    furniture: [{kind: crates, at: corner}]
    text: Sellers’ trays with neck straps are piled on fruit crates. Curls of dry peel still scent the air.
    looks:
      - at: Trays
        text: One has a false bottom for passing notes between the boxes. Three were never delivered.
    also:
      - tone: wry
        text: Fruit crates are marked “For eating” and, at twice the price, “For throwing”.
        looks:
          - at: Crates
            text: The second sort has dried as hard as sling stones, and serves as such.
  - name: Curtain Store
    furniture: [{kind: rack, at: head}]
    text: Rolls of crimson velvet are slung on the ${head} side, and deaden every footfall near them.
    looks:
      - at: Velvet
        text: A piece as big as a blanket smothers a fire, or silences a suit of mail.
  - name: Strollers’ Camp
    furniture: [{kind: cart, at: corner}]
    text: A visiting troupe’s handcart is pitched as a tent, under a cloth painted with mountains.
    looks:
      - at: Cart
        text: Its tailboard lists the towns of the district, with marks for good beds and hard magistrates.
  - name: Ghost Light
    furniture: [{kind: brazier, at: centre}]
    text: A caged lamp tops an iron stand, with a stool set before it for any dead player who cares to come.
    looks:
      - at: Lamp
        text: It burns a flask of oil for three nights, and no draught can put it out.
    also:
      - tone: grim
        text: A caged lamp stands on an iron pole, lettered NEVER LET IT GO OUT. A thread of smoke is rising from the
          wick.
        looks:
          - at: Lamp
            text: When it is relit, several things just beyond the light step back. They leave no tracks.
