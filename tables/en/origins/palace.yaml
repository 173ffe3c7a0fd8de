palace-founder:
  - Queen Ysolde Marrane
  - Prince Amaury Sool
  - Duchess Oriel Vantry
  - Margrave Lucan Pell
  - Empress Zenaide
  - Count Florian Esk
  - Satrap Behram Oule
  - Princess Calanthe Roe
  - King Audric Belisaire
  - Dowager Sabeth Lorne
  - Archduke Emeric Tull
  - Viceroy Ottaline Crewe

palace-title:
  - The Folly of ${founder}
  - An Evening with ${founder}
  - The Pleasure of ${founder}
  - The ${palace-epithet} ${palace-house}
  - Masks of the ${palace-epithet} ${palace-house}
  - The Last ${palace-revel}
  - A ${palace-revel} for the Dead
  - No Dawn for the ${palace-revel}
  - Palace of the Painted Sky
  - Carriages at Midnight
  - The House of Spent Delights
  - Dust on the Dancing Floor

palace-epithet:
  - Peacock
  - Sunless
  - Vermilion
  - Perfumed
  - Sleepless
  - Porcelain

palace-house:
  - Court
  - Palace
  - Pavilion

palace-revel:
  - Masque
  - Pavane
  - Banquet
  - Revel
  - Carnival

palace-founding:
  - ${founder} hated the way that dawn broke up a party, and ordered a palace where it could never come. Three provinces
    were taxed for twenty years to dig it.
  - An astrologer foretold that ${founder} would die under an open sky. The whole court moved below ground within the
    year, and was commanded to enjoy itself.
  - ${founder} built the palace for a foreign consort who pined for home. Every garden and street of that country was
    copied underground, from a description by someone who had never been there.
  - To keep the great families from plotting, ${founder} invited them all to a buried house of pleasures. The
    entertainments were splendid, and it was never quite the moment to leave.

palace-fall:
  - story: A fiddler was whipped for a wrong note at the midwinter ball, and asked leave to play one more tune. Nobody
      who heard it could stop dancing. It went on for nine days, through every part of the palace, and then the fiddler
      walked out alone.
    traces:
      - name: Trodden ${room}
        text: A looping track is worn into the floor, always the same five steps and a turn.
      - name: Slippered ${room}
        text: Dancing slippers lie everywhere, their soles worn clean through.
      - name: Ghastly ${room}
        built: true
        text: Skeletons in ball dress lie in pairs, each with a hand still on the other’s waist.
        furniture: [{kind: bones, at: scattered}]
      - name: Clawed ${room}
        text: Nail marks run along the walls at waist height, where people moving sideways tried to catch hold.
      - name: Muffled ${room}
        text: Torn cushions litter the floor, among little plugs of stuffing and candle wax shaped to fit an ear.
      - name: Scuffed ${room}
        text: A silk sash is knotted to a spike in the wall. The loop at its other end has burst, and below it heels have
          drummed a hollow.
      - name: Scrawled ${room}
        text: 'A line of rouge jigs up and down along the wall: “Fourth day. Somebody apologise to the fiddler.”'
      - name: Humming ${room}
        built: true
        text: A thin jig lingers in the stonework. Anyone who stands still for a minute finds one foot tapping.
      - name: Placarded ${room}
        text: A steward’s notice awards the second fiddle twenty lashes for a wrong note. A snapped fiddle string is
          tied round its nail in a bow.
  - story: The servants went unpaid for eleven years while the feasts grew larger. On the night of a great masquerade
      they put on their masters’ spare costumes, mingled with the guests, and at a signal took the palace. They carried
      off their wages in kind and left the court locked below.
    traces:
      - name: Chalked ${room}
        text: 'A sum is chalked down one wall: eleven years of a scullion’s wages, with interest. Under it is written
          “Taken in spoons”.'
      - name: Trampled ${room}
        text: Footmen’s coats and maids’ caps lie in a trampled heap, with the crested buttons cut off.
      - name: Littered ${room}
        text: Carnival masks litter the floor. All the fox masks have a red thread tied to them, and smell of kitchen
          grease.
      - name: Silenced ${room}
        built: true
        text: Every bell pull has been cut off short, and the tassels laid out in a row like dead game.
      - name: Stripped ${room}
        built: true
        text: The gilding has been scraped from the walls by people who knew just where it was thickest. They swept up
          afterwards.
      - name: Daubed ${room}
        text: FETCH IT YOURSELF is written across the wall in boot blacking, in letters as tall as a child.
      - name: Starved ${room}
        built: true
        text: Skeletons in court dress lie around an unopened jar of preserves, which has been attacked with a fan and a
          shoe.
        furniture: [{kind: bones, at: scattered}]
      - name: Pelted ${room}
        built: true
        text: A mural of the court at table has been pelted with crockery. The painted servants are untouched, and have
          been given crowns.
      - name: Hushed ${room}
        text: A dinner gong lies split on the floor. Scratched on its back is “Third stroke, all foxes together. Tell
          the laundry.”
  - story: For a birthday surprise, the court alchemist promised a real sunrise underground. It rose at the height of
      the feast, white and the size of a cartwheel, and drifted through the palace for three days before it set. Those
      who survived never came back for their things.
    traces:
      - name: Bleached ${room}
        text: Every colour has been burnt out of every surface that faces one way. The rest are as bright as
          new.
      - name: Shadowed ${room}
        text: Silhouettes of courtiers are printed on the scorched wall. Most are applauding.
      - name: Glazed ${room}
        text: A strip of the roof as wide as a cartwheel has melted to glass, in a wandering line with drips hanging from
          it.
      - name: Molten ${room}
        built: true
        text: The wall sconces have drooped like dead tulips, all towards the same point in mid-air.
      - name: Festooned ${room}
        text: A charred banner overhead reads “Many Happy Returns, and a Very Good Morning”.
      - name: Shaded ${room}
        text: The ribs of burnt parasols lie in a heap. Smoked-glass spectacles, tied with party ribbon, are scattered
          around them.
      - name: Smudged ${room}
        text: Sooty handprints feel their way along the wall, one after another, as if their makers could not see.
      - name: Chalked ${room}
        text: An alchemist’s figures cover one scorched wall. They end “Sets after three minutes”, with “minutes”
          crossed out and “days??” added.
      - name: Sunwarmed ${room}
        text: The blistered stone is still as warm as a wall on a summer evening. A few stalks of wheat once sprouted in
          the cracks.

palace-approach:
  - An avenue of limes runs dead straight for a mile and arrives at nothing. Peacocks, long gone wild, scream from the
    branches.
  - Yew hedges that were once clipped into dancers have swollen into giants. Among them, dozens of twisted ornamental
    chimneys rise straight out of the lawn.
  - A marble pleasure barge sits in the bed of a drained lake. The bank behind it is made entirely of oyster shells and
    broken wine jars.
  - Rotted carriages stand in a queue along a sunken drive, with birches growing through them. The hill ahead has been
    trimmed to a perfect dome.

palace-levels:
  - The State Apartments
  - The Winter Court
  - The Halls of Masks
  - The Favourites’ Wing
  - The Painted Gardens
  - The Midnight Promenade
  - The Peacock Suites
  - The Consort’s Galleries

palace-hook:
  - A threadbare countess can keep her title only if a toast to her family is drunk in the ${room} once a century, and
    the time is nearly up. She offers her late husband’s horse, and supplies the bottle.
  - A theatre manager is staging a tragedy about ${founder} and wants a measured sketch of the ${room} for the last act.
    He pays 50 gp and a box for the season.
  - An old laundress says that her forebear went into service at the palace and never had a funeral. She offers free bed
    and washing for life to whoever reads the burial words in the ${room}.
  - Two young lords have a wager on whether anyone alive would dare dance a full pavane in the ${room}. The one who says
    yes offers 75 gp for doing it and swearing so before a notary.

palace-caves:
  - name: Shell Grotto
    size: [small, medium]
    furniture: [{kind: pool, at: centre}]
    text: Oyster shells from the palace tables are stuck over every inch of rock, in swirls that meet above a little
      pool.
    looks:
      - at: Shells
        text: Guests wrote on them in pencil. Most are dated complaints about other guests.
  - name: Hired Hermitage
    size: [small, medium]
    furniture: [{kind: bed, at: corner}, {kind: table, at: head}]
    text: A rustic table on the ${head} side holds a plaster skull and a false beard. A cot of twigs lies to one side.
    looks:
      - at: Skull
        text: 'It contains the hermit’s contract: seven years, no washing, and one wise remark per visitor.'
  - name: Ice Cave
    furniture: [{kind: pit, at: centre}]
    text: A pit lined with black straw takes up the middle. Hinged tin moulds of swans and castles hang from spikes in
      the rock.
    looks:
      - at: Pit
        text: Ice survives under the straw, ${10 ft} down, with a bunch of violets frozen into it.
  - name: Picnic Cavern
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}, {kind: crates, at: corner}]
    text: Boulders have been painted green and dressed in fleeces to suggest a pasture. Wicker hampers are stacked to
      one side.
    looks:
      - at: Hampers
        text: They hold beribboned shepherds’ crooks, each ${6 ft} long and stouter than it looks.
  - name: Dragon Hunt
    size: [medium, large]
    furniture: [{kind: statue, at: head}, {kind: stalagmite, at: scattered}]
    text: A canvas dragon rears on the ${head} side, behind a thicket of stalagmites. Blunt arrows with crested shafts
      lie all around it.
    looks:
      - at: Dragon
        text: Pull its tail and it roars through a bellows, then falls over. It is convincing at a distance.
  - name: Stone Organ
    size: [medium, large]
    furniture: [{kind: stalagmite, at: scattered}]
    text: The stalagmites have been filed to different heights and lettered with notes. Felt mallets hang from them on
      faded ribbons.
    looks:
      - at: Stalagmites
        text: They are still in tune. Struck from shortest to tallest, they play a lullaby.
  - name: Swan Mere
    size: [large]
    furniture: [{kind: pool, at: centre}, {kind: cart, at: corner}]
    text: A still pool fills the middle, ringed with mooring pegs. To one side a little swan-shaped boat sits on its
      launching trolley.
    looks:
      - at: Boat
        text: It carries two, weighs ${90 lb}, and honks with each stroke of the paddle.
  - name: Spoil Cave
    furniture: [{kind: rubble, at: scattered}]
    text: Heaps of broken marble lie where the masons tipped them. Noses stick out everywhere, all of them the same
      nose.
    looks:
      - at: Marble
        text: These are rejected portraits of ${founder}. Each has “too like” chalked on the back.

palace-rooms:
  - name: Herald’s Lobby
    size: [small, medium]
    place: entrance
    furniture: [{kind: dais, at: head}]
    text: A herald’s platform stands at the ${head} wall, dented by a staff. Beside it hangs a chart of who outranks
      whom.
    looks:
      - at: Platform
        text: Any name spoken from it booms out, followed by a wheezy fanfare from hidden pipes.
  - name: Sedan Court
    size: [medium, large]
    place: entrance
    furniture: [{kind: cart, at: walls}]
    text: Sedan chairs are parked along the walls, their lacquer peeling. Each has a numbered ticket tucked in its
      curtain.
    looks:
      - at: Sedan Chairs
        text: One is sound. Its poles slide out, each ${10 ft} of good ash.
  - name: Mask Room
    size: [small, medium]
    place: entrance
    furniture: [{kind: rack, at: walls}]
    text: 'Racks of pasteboard faces stare from the walls: moons, herons, lions and fools. A notice forbids arriving as
      oneself.'
    looks:
      - at: Racks
        text: Every mask is numbered inside, and a chained register records who wore which.
  - name: Grand Vestibule
    size: [large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: head}]
    text: Pink pillars lead to a statue of ${founder} at the ${head} wall. They shorten as they go, making the figure
      look gigantic.
    looks:
      - at: Statue
        text: It is barely life size. The lettering at its feet is so small that readers must bow.
  - name: Clock Surrender
    size: [small]
    place: entrance
    furniture: [{kind: shelf, at: head}]
    text: Pigeonholes on the ${head} wall hold the sandglasses and pocket sundials taken from arriving guests. None was
      ever claimed.
    looks:
      - at: Pigeonholes
        text: One wooden sandglass is unbroken and runs for an hour. Its label says “Staying one night only”.
  - name: Petitioners’ Gallery
    size: [medium, large]
    place: entrance
    furniture: [{kind: bench, at: walls}, {kind: fountain, at: centre}]
    text: Hard benches surround a fountain of laughing cherubs. The wall above each seat is stained by the backs of
      waiting heads.
    looks:
      - at: Benches
        text: A petition about a bridge is wedged under one, with its date amended nineteen times.
  - name: Ballroom
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: dais, at: head}]
    text: Mirrored pillars run towards a musicians’ platform at the ${head} wall. The figures of a dance are inlaid in
      the floor as footprints.
    looks:
      - at: Footprints
        text: Followed faithfully, they bring the seventh dancer behind the host, unseen in any mirror.
  - name: Banqueting Hall
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: table, at: centre}]
    text: Between rows of pillars stands a table with a canal down its length, where dishes once sailed to the diners on
      little boats.
    looks:
      - at: Table
        text: A lever at the host’s place diverts the boats past any chosen guest.
  - name: Powder Closet
    size: [small]
    furniture: [{kind: shelf, at: walls}]
    text: Wigs stand on shelves around the walls, piled into towers, beehives and a ship in full sail. A bellows hangs
      among them.
    looks:
      - at: Bellows
        text: It holds three puffs of white powder, each enough to coat everything within ${10 ft}.
  - name: Card Salon
    size: [medium]
    furniture: [{kind: table, at: scattered}]
    text: Baize tables stand about with the last hands still dealt. The ceiling is set with small, oddly angled mirrors.
    looks:
      - at: Mirrors
        text: From one seat, marked with a crown, they show every card in play.
  - name: Silk Orchard
    size: [medium, large]
    furniture: [{kind: pillar, at: rows}, {kind: bench, at: walls}]
    text: The pillars are dressed as orange trees, with rag leaves and wax fruit. Garden benches stand along the walls.
    looks:
      - at: Fruit
        text: Each has a wick for a stalk and burns for an hour, smelling of oranges.
  - name: Puppet Theatre
    size: [medium]
    furniture: [{kind: dais, at: head}, {kind: bench, at: rows}]
    text: Rows of benches face a little stage at the ${head} wall, where marionettes of the whole court hang by their
      strings.
    looks:
      - at: Marionettes
        text: The chancellor’s strings lead up to the hands of another puppet, a laundry maid.
  - name: Perfumery
    size: [small, medium]
    furniture: [{kind: table, at: head}]
    text: A tiered table at the ${head} wall holds hundreds of cracked phials, ranged like organ keys from “Rain” to
      “Regret”.
    looks:
      - at: Phials
        text: Only “Stable Yard” is still stoppered. It covers any other scent for a day.
  - name: Menagerie
    size: [medium, large]
    furniture: [{kind: cage, at: walls}]
    text: Ornate cages line the walls, backed with painted deserts and jungles. Enamel plates name the former occupants.
    looks:
      - at: Cages
        text: The one marked “Unicorn” holds a goat’s collar and a horn with a chinstrap.
      - at: Plates
        text: The last in line reads “Poet”, and that cage has an inkwell.
  - name: Confectionery
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: hearth, at: head}]
    text: A sugar castle, brown and hard as amber, covers the table in the middle. Toffee pans hang over a stove at the
      ${head} wall.
    looks:
      - at: Castle
        text: It is a rival’s fortress, exact in every detail, with a flag marking the weak spot.
  - name: Taster’s Closet
    size: [small]
    furniture: [{kind: table, at: centre}]
    text: A small table is laid for one, with a very small spoon. A basin and a row of emetics stand within reach.
    looks:
      - at: Table
        text: Eleven names are carved in it. The twelfth taster added “Never the eels” and lasted thirty years.
  - name: Sulking Room
    size: [small]
    furniture: [{kind: bed, at: head}]
    text: A couch lies along the ${head} wall, below a quilted panel for beating with the fists. Cheap plates are
      stacked ready for throwing.
    looks:
      - at: Plates
        text: Twenty remain, made to shatter with a tremendous noise and no sharp edges.
  - name: Fencing Salon
    size: [medium, large]
    furniture: [{kind: rack, at: walls}, {kind: statue, at: centre}]
    text: Racks of buttoned foils surround a padded dummy, which has a red heart stitched on its chest and one jointed
      arm.
    looks:
      - at: Dummy
        text: A hit on the heart makes it spin and slap the attacker with a glove.
  - name: Lapdogs’ Bedchamber
    size: [small, medium]
    furniture: [{kind: bed, at: walls}]
    text: Tiny canopied beds line the walls, each with a coronet, a drinking bowl and a portrait of its pop-eyed owner.
    looks:
      - at: Beds
        text: A patent tucked in one appoints its occupant Admiral. The wording would fit any bearer.
  - name: Music Room
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: A harpsichord stands in the middle with its lid up. Stringless lutes hang around it like a row of hams.
    looks:
      - at: Harpsichord
        text: A crank plays it from a pinned drum for a turn, so that its owner could pretend.
  - name: Portrait Gallery
    size: [medium, large]
    furniture: [{kind: bench, at: rows}]
    text: Viewing benches stand in rows between mildewed portraits of court favourites. More than half have been turned
      to face the wall.
    looks:
      - at: Portraits
        text: The frames are on swivels. One has been turned so often that the pivot has worn through.
  - name: Ninepin Gallery
    size: [medium, large]
    furniture: [{kind: bench, at: walls}, {kind: rack, at: head}]
    text: Spectators’ benches flank a lane that ends at a rack of skittles on the ${head} wall, each carved as a foreign
      king.
    looks:
      - at: Rack
        text: A pedal topples every skittle, whatever the bowler does. Three wooden balls sit underneath.
  - name: Milk Bath
    size: [small, medium]
    furniture: [{kind: pool, at: centre}]
    text: A sunken bath shaped like a lily is ringed with yellow crust. Its spouts are modelled as the heads of asses.
    looks:
      - at: Spouts
        text: One is a speaking tube, and faintly repeats whatever was last shouted into it.
  - name: Fool’s Lodging
    size: [small]
    furniture: [{kind: bed, at: corner}, {kind: shelf, at: head}]
    text: A plain grey cot stands to one side. The shelf on the ${head} wall holds a belled cap and many volumes on tax
      law.
    looks:
      - at: Volumes
        text: Notes in the margins show that the fool ran the treasury, and passed off the advice as jokes.
  - name: Weather Room
    size: [medium, large]
    furniture: [{kind: wheel, at: head}, {kind: bench, at: scattered}]
    text: Couches stand about under a ceiling of painted clouds. A spoked wheel on the ${head} wall is marked Breeze,
      Shower and Tempest.
    looks:
      - at: Wheel
        text: It works fans and a thunder sheet. Tempest blows out every unshielded flame here.
  - name: Living Chessboard
    size: [large]
    furniture: [{kind: statue, at: scattered}, {kind: throne, at: head}]
    text: Hollow wicker chessmen, each big enough to wear, stand about on chequered paving. A player’s high seat
      overlooks them from the ${head} wall.
    looks:
      - at: Chessmen
        text: A person can hide inside one and shuffle along, looking out through a slit.
  - name: Pages’ Station
    size: [small, medium]
    furniture: [{kind: bench, at: head}]
    text: Forty labelled bells hang on springs over a bench at the ${head} wall. The bench is worn only along its front
      edge.
    looks:
      - at: Bells
        text: Pages have added their own labels, such as “Tips”, “Throws things” and “Walk, don’t run”.
  - name: Peacock Throne Room
    size: [large]
    place: deep
    furniture: [{kind: pillar, at: rows}, {kind: throne, at: head}]
    text: Blue pillars lead to a throne at the ${head} wall, backed by a folded tail of painted tin feathers.
    looks:
      - at: Throne
        text: Sitting down spreads the tail with a crash and raises the seat ${6 ft}. A heel lever lowers it.
  - name: State Bedchamber
    size: [medium, large]
    place: deep
    furniture: [{kind: bed, at: head}, {kind: bench, at: walls}]
    text: A bed fit for six stands at the ${head} wall. Benches surround it for those who had tickets to watch the royal
      waking.
    looks:
      - at: Bed
        text: The mattress has never been slept on. A plain straw pallet is rolled up beneath it.
  - name: False Dawn
    size: [medium, large]
    place: deep
    furniture: [{kind: wheel, at: head}, {kind: pillar, at: rows}]
    text: Beyond rows of pillars, a tin sun hangs on a great wheel at the ${head} wall. It is chained just below a
      painted horizon.
    looks:
      - at: Wheel
        text: Unchained and turned, it raises the sun, and a mechanical cock crows loudly three times.
  - name: Hall of Flattery
    size: [medium, large]
    place: deep
    furniture: [{kind: statue, at: centre}]
    text: Tall mirrors, cemented to the walls, surround a statue of ${founder}. Every one is very slightly curved.
    looks:
      - at: Mirrors
        text: All show the viewer taller and slimmer except one, which is flat and has been kicked.
  - name: Moon Garden
    size: [large]
    place: deep
    furniture: [{kind: pool, at: centre}, {kind: statue, at: walls}]
    text: Marble nymphs stand along the walls around a black pool. A plaster moon hangs over it from a track in the
      ceiling.
    looks:
      - at: Moon
        text: A cord draws it along the track. It would carry one person across, at a stately pace.
  - name: Heir’s Nursery
    size: [small, medium]
    place: deep
    furniture: [{kind: bed, at: centre}]
    text: A cradle built like a war galley stands in the middle. Wooden soldiers besiege it, in correct order of battle.
    looks:
      - at: Cradle
        text: Heights are notched on its mast, from infancy up to the age of thirty-four.
  - name: Mourning Boudoir
    size: [small, medium]
    place: deep
    furniture: [{kind: tomb, at: centre}]
    text: A dainty tomb with a quilted lining stands open in the middle, where ${founder} liked to rehearse being
      mourned.
    looks:
      - at: Tomb
        text: It holds the mourners’ scripts, with marks out of ten. The lid has air holes.
  - name: Listening Closet
    size: [small]
    place: hidden
    furniture: [{kind: table, at: head}]
    text: Tin ear trumpets sprout from the ${head} wall above a clerk’s desk. Each is labelled with a noble family’s
      name.
    looks:
      - at: Desk
        text: The last report reads “Nobody is enjoying themselves. All afraid to say so.”
  - name: Double’s Lodging
    size: [small, medium]
    place: hidden
    furniture: [{kind: bed, at: corner}, {kind: rack, at: head}]
    text: A rack on the ${head} wall holds built-up shoes, padding and wax noses, all matching a sketch of ${founder}. A
      cot stands to one side.
    looks:
      - at: Rack
        text: There is enough paint and putty left for one good disguise.
      - at: Cot
        text: A diary under it ends “The real one has not been seen since spring. I carry on.”
  - name: Poisoner’s Cabinet
    size: [small]
    place: hidden
    furniture: [{kind: shelf, at: head}, {kind: table, at: centre}]
    text: Gloves, fans and sweet boxes lie half wrapped on a table. The shelf on the ${head} wall holds ribbon and
      scoured-out jars.
    looks:
      - at: Boxes
        text: One has a sliding divider, so that the giver can safely eat from it first.
  - name: Pretend Cottage
    size: [small, medium]
    place: hidden
    furniture: [{kind: hearth, at: head}, {kind: table, at: centre}]
    text: The walls are painted as wattle and daub. A humble hearth on the ${head} side faces a deal table with one
      wooden bowl.
    looks:
      - at: Table
        text: A notebook records attempts by ${founder} to boil an egg, and real joy at the ninth.
