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
  - text: An Evening with ${founder}
    tone: wry
  - The Pleasure of ${founder}
  - The ${palace-epithet} ${palace-house}
  - Masks of the ${palace-epithet} ${palace-house}
  - The Last ${palace-revel}
  - text: A ${palace-revel} for the Dead
    tone: grim
  - text: No Dawn for the ${palace-revel}
    tone: grim
  - Palace of the Painted Sky
  - text: Carriages at Midnight
    tone: wry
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
  - text: ${founder} hated the way that dawn broke up a party, and ordered a palace where it could never come. Three
      provinces were taxed for twenty years to dig it.
    tone: wry
  - text: An astrologer foretold that ${founder} would die under an open sky. The whole court moved below ground within
      the year, and was commanded to enjoy itself.
    tone: wry
  - text: ${founder} built the palace for a foreign consort who pined for home. Every garden and street of that country
      was copied underground, from a description by someone who had never been there.
    tone: wry
  - text: To keep the great families from plotting, ${founder} invited them all to a buried house of pleasures. The
      entertainments were splendid, and it was never quite the moment to leave.
    tone: wry
  - After a third attempt at murder, ${founder} moved the court to a palace with no windows to shoot through. Six
    thousand masons made it the equal of the old one, room for room.
  - The only child of ${founder} blistered in sunlight. A palace was dug so that the heir could walk in gardens, and the
    court followed to be near the succession.
  - Driven from the throne, ${founder} took the crown and the last loyal families under a hill. There they kept up every
    ceremony of a kingdom that no longer answered their letters.
  - text: In a plague year ${founder} took three hundred friends below, with musicians and ten years’ wine. The builders
      knew the way in, and so were not allowed to leave.
    tone: grim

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
        text: A silk sash is knotted to a spike in the wall. The loop at its other end has burst, and below it heels
          have drummed a hollow.
      - name: Scrawled ${room}
        tone: wry
        text: "A line of rouge jigs up and down along the wall: “Fourth day. Somebody apologise to the fiddler.”"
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
        tone: wry
        text: "A sum is chalked down one wall: eleven years of a scullion’s wages, with interest. Under it is written
          “Taken in spoons”."
      - name: Trampled ${room}
        text: Footmen’s coats and maids’ caps lie in a trampled heap, with the crested buttons cut off.
      - name: Littered ${room}
        text: Carnival masks litter the floor. All the fox masks have a red thread tied to them, and smell of kitchen grease.
      - name: Silenced ${room}
        built: true
        text: Every bell pull has been cut off short, and the tassels laid out in a row like dead game.
      - name: Stripped ${room}
        tone: wry
        built: true
        text: The gilding has been scraped from the walls by people who knew just where it was thickest. They swept up afterwards.
      - name: Daubed ${room}
        tone: wry
        text: FETCH IT YOURSELF is written across the wall in boot blacking, in letters as tall as a child.
      - name: Starved ${room}
        tone: wry
        built: true
        text: Skeletons in court dress lie around an unopened jar of preserves, which has been attacked with a fan and a shoe.
        furniture: [{kind: bones, at: scattered}]
      - name: Pelted ${room}
        built: true
        text: A mural of the court at table has been pelted with crockery. The painted servants are untouched, and have
          been given crowns.
      - name: Hushed ${room}
        text: A dinner gong lies split on the floor. Scratched on its back is “Third stroke, all foxes together. Tell
          the laundry.”
      - name: Ransacked ${room}
        text: Plate chests stand open, each with a servant’s name and a sum chalked inside the lid.
      - name: Barred ${room}
        text: A sofa was used as a ram here, and lies burst among snapped dress swords.
      - name: Waymarked ${room}
        text: Dabs of stove blacking lead along the wall, where a person with a tray could make them unseen.
  - story: For a birthday surprise, the court alchemist promised a real sunrise underground. It rose at the height of
      the feast, white and the size of a cartwheel, and drifted through the palace for three days before it set. Those
      who survived never came back for their things.
    tone: wry
    traces:
      - name: Bleached ${room}
        text: Every colour has been burnt out of every surface that faces one way. The rest are as bright as new.
      - name: Shadowed ${room}
        text: Silhouettes of courtiers are printed on the scorched wall. Most are applauding.
      - name: Glazed ${room}
        text: A strip of the roof as wide as a cartwheel has melted to glass, in a wandering line with drips hanging from it.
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
  - story: A stranger sent the court a gift of masks, each lovelier than its wearer, and at midnight nobody wished to
      unmask. Within a month nobody could. The masks kept up the balls and the compliments for some years after the
      people inside had stopped.
    tone: grim
    traces:
      - name: Littered ${room}
        text: Oyster knives and buttonhooks lie before a looking glass, all bent at the tip.
      - name: Scrawled ${room}
        text: A line in eye paint reads “Whatever I say, I am not enjoying this”.
      - name: Straw-Strewn ${room}
        text: Cups of dried broth stand about, each with a straw pinched very flat.
      - name: Beribboned ${room}
        text: Ribbons cut from masks lie in a heap. They were cut early on, and made no difference.
      - name: Boxed ${room}
        text: Satin-lined boxes lie open, each with a face-shaped hollow. The hollows are screaming.
      - name: Scuffed ${room}
        text: Dancers’ tracks cross the floor, first of slippers, then of bare feet, then of something narrower and harder.
      - name: Draped ${room}
        text: A ball gown sits upright with its gloves folded. It has been taken in again and again, to the width of a spine.
      - name: Smiling ${room}
        text: A porcelain mouth lies on the ground, chipped from something larger. It is warm.

palace-approach:
  - text: An avenue of limes runs dead straight for a mile and arrives at nothing. Peacocks, long gone wild, scream from
      the branches.
    tone: wry
    adds: lowland
  - text: Yew hedges that were once clipped into dancers have swollen into giants. Among them, dozens of twisted ornamental
      chimneys rise straight out of the lawn.
    adds: lowland
  - text: A marble pleasure barge sits in the bed of a drained lake. The bank behind it is made entirely of oyster shells and
      broken wine jars.
    adds: lowland
  - text: Rotted carriages stand in a queue along a sunken drive, with birches growing through them. The hill ahead has been
      trimmed to a perfect dome.
    adds: hillside
  - text: A pair of crested gates stands in open pasture, without a wall. Beyond them, marble steps descend between dry cascades.
    adds: lowland
  - text: Statues of courtiers line an overgrown drive, all turned to look back at the hill. Someone keeps their lips
      freshly painted.
    tone: grim
    adds: hillside

palace-levels:
  - The State Apartments
  - The Winter Court
  - The Halls of Masks
  - The Favourites’ Wing
  - The Painted Gardens
  - The Midnight Promenade
  - The Peacock Suites
  - The Consort’s Galleries
  - text: The Apartments of the Disgraced
    tone: grim

palace-hook:
  - text: A threadbare countess can keep her title only if a toast to her family is drunk in the ${room} once a century,
      and the time is nearly up. She offers her late husband’s horse, and supplies the bottle.
    tone: wry
  - A theatre manager is staging a tragedy about ${founder} and wants a measured sketch of the ${room} for the last act.
    He pays 50 gp and a box for the season.
  - An old laundress says that her forebear went into service at the palace and never had a funeral. She offers free bed
    and washing for life to whoever reads the burial words in the ${room}.
  - text: Two young lords have a wager on whether anyone alive would dare dance a full pavane in the ${room}. The one
      who says yes offers 75 gp for doing it and swearing so before a notary.
    tone: wry
  - text: Two cousins claim one duchy, and only the marriage contract of ${founder} can settle it. The heralds offer 80
      gp for it; it was last seen in the ${room}.
    thing:
      name: Marriage contract
      text: In a flat tin case behind a hanging. It favours the poorer cousin, and the richer would pay 40 gp to see it burnt.
      by: the heralds
  - text: A girl has received an invitation from ${founder}, as her sister did last year. Her father offers 70 gp to
      have her name taken off the guest list in the ${room}.
    tone: grim
    thing:
      name: Guest list
      text: On a stand, with a wet pen. A name struck out stays out, if the one who strikes it says “She sends her
        regrets”. The sister is marked “arrived”.
      by: the father

palace-caves:
  - name: Shell Grotto
    tone: wry
    size: [small, medium]
    furniture: [{kind: pool, at: centre}]
    text: Oyster shells from the palace tables are stuck over every inch of rock, in swirls that meet above a little pool.
    looks:
      - at: Shells
        text: Guests wrote on them in pencil. Most are dated complaints about other guests.
    also:
      - looks:
          - at: Shells
            text: They spell out the initials of ${founder}. Their edges cut like razors.
  - name: Hired Hermitage
    tone: wry
    size: [small, medium]
    furniture: [{kind: bed, at: corner}, {kind: table, at: head}]
    text: A rustic table on the ${head} side holds a plaster skull and a false beard. A cot of twigs lies to one side.
    looks:
      - at: Skull
        text: "It contains the hermit’s contract: seven years, no washing, and one wise remark per visitor."
    also:
      - text: A rustic table on the ${head} side holds a skull and an hourglass. The cot of twigs has a silk pillow.
        looks:
          - at: Table
            text: ${capital founder} withdrew here one day a year. A list of regrets is cut in the edge.
  - name: Ice Cave
    furniture: [{kind: pit, at: centre}]
    text: A pit lined with black straw takes up the middle. Hinged tin moulds of swans and castles hang from spikes in the rock.
    looks:
      - at: Pit
        text: Ice survives under the straw, ${10 ft} down, with a bunch of violets frozen into it.
  - name: Picnic Cavern
    adds: dry-floor
    tone: wry
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}, {kind: crates, at: corner}]
    text: Boulders have been painted green and dressed in fleeces to suggest a pasture. Wicker hampers are stacked to one side.
    looks:
      - at: Hampers
        text: They hold beribboned shepherds’ crooks, each ${6 ft} long and stouter than it looks.
    also:
      - text: Green carpets have rotted over the boulders, where the court once dined as if on a hillside. Wicker
          hampers are stacked nearby.
        looks:
          - at: Hampers
            text: They hold horn cups, a corkscrew and a tablecloth ${20 ft} long.
  - name: Dragon Hunt
    adds: dry-floor
    tone: wry
    size: [medium, large]
    furniture: [{kind: statue, at: head}, {kind: stalagmite, at: scattered}]
    text: A canvas dragon rears on the ${head} side, behind a thicket of stalagmites. Blunt arrows with crested shafts
      lie all around it.
    looks:
      - at: Dragon
        text: Pull its tail and it roars through a bellows, then falls over. It is convincing at a distance.
    also:
      - looks:
          - at: Dragon
            text: It was the quarry in mock hunts. A bellows in the tail makes a roar that carries two rooms.
  - name: Stone Organ
    size: [medium, large]
    furniture: [{kind: stalagmite, at: scattered}]
    text: The stalagmites have been filed to different heights and lettered with notes. Felt mallets hang from them on
      faded ribbons.
    looks:
      - at: Stalagmites
        text: They are still in tune. Struck from shortest to tallest, they play a lullaby.
  - name: Swan Mere
    tone: wry
    size: [large]
    furniture: [{kind: pool, at: centre}, {kind: cart, at: corner}]
    text: A still pool fills the middle, ringed with mooring pegs. To one side a little swan-shaped boat sits on its
      launching trolley.
    looks:
      - at: Boat
        text: It carries two, weighs ${90 lb}, and honks with each stroke of the paddle.
    also:
      - looks:
          - at: Boat
            text: It carries two, weighs ${90 lb}, and is still watertight.
  - name: Spoil Cave
    tone: wry
    furniture: [{kind: rubble, at: scattered}]
    text: Heaps of broken marble lie where the masons tipped them. Noses stick out everywhere, all of them the same nose.
    looks:
      - at: Marble
        text: These are rejected portraits of ${founder}. Each has “too like” chalked on the back.
    also:
      - text: Heaps of broken marble lie where the masons tipped them, pink, green and white.
        looks:
          - at: Marble
            text: Carters’ marks show that it came from five countries. One block lists the men killed in moving it.
  - name: Candle Grotto
    furniture: [{kind: stalagmite, at: scattered}]
    text: Every stalagmite is drilled for a candle, and slivers of mirror are set in the roof.
    looks:
      - at: Mirrors
        text: One flame at the tallest stalagmite lights the whole cave.
  - name: Royal Spring
    furniture: [{kind: pool, at: centre}]
    text: A locked grating covers a spring, with a crowned cup carved above it. A muddy seep nearby is marked “Household”.
    looks:
      - at: Grating
        text: It has rusted through. The water is cold and pure.
  - name: Masons’ Camp
    furniture: [{kind: boulder, at: scattered}]
    text: Sleeping places are scraped between the boulders, by the hundred. A plan of the palace is scratched on the flattest.
    looks:
      - at: Plan
        text: It shows the rooms next to this one truly; the rest was changed.
    also:
      - tone: grim
        text: Masons’ tools are laid out on the boulders for a pay day. A table has been set for a feast, and every cup
          is on its side.
        looks:
          - at: Cups
            text: "Each has a white crust. The pay book is ruled off: “Nothing owing”."
  - name: Truffle Beds
    furniture: [{kind: fungus, at: scattered}]
    text: Pale fungus has overrun beds of forest soil, carried down in crested tubs. A pig’s velvet harness hangs from the rock.
    looks:
      - at: Beds
        text: A turn’s digging finds enough for one fine meal.

palace-rooms:
  - name: Herald’s Lobby
    tone: wry
    size: [small, medium]
    place: entrance
    furniture: [{kind: dais, at: head}]
    text: A herald’s platform stands at the ${head} wall, dented by a staff. Beside it hangs a chart of who outranks whom.
    looks:
      - at: Platform
        text: Any name spoken from it booms out, followed by a wheezy fanfare from hidden pipes.
    also:
      - looks:
          - at: Platform
            text: Any name spoken from it booms out through hidden pipes, and is heard in the next rooms.
  - name: Sedan Court
    size: [medium, large]
    place: entrance
    furniture: [{kind: cart, at: walls}]
    text: Sedan chairs are parked along the walls, their lacquer peeling. Each has a numbered ticket tucked in its curtain.
    looks:
      - at: Sedan Chairs
        text: One is sound. Its poles slide out, each ${10 ft} of good ash.
  - name: Mask Room
    tone: wry
    size: [small, medium]
    place: entrance
    furniture: [{kind: rack, at: walls}]
    text: "Racks of pasteboard faces stare from the walls: moons, herons, lions and fools. A notice forbids arriving as oneself."
    looks:
      - at: Racks
        text: Every mask is numbered inside, and a chained register records who wore which.
    also:
      - text: "Racks of pasteboard faces stare from the walls: moons, herons, lions and wolves."
  - name: Grand Vestibule
    tone: wry
    size: [large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: head}]
    text: Pink pillars lead to a statue of ${founder} at the ${head} wall. They shorten as they go, making the figure
      look gigantic.
    looks:
      - at: Statue
        text: It is barely life size. The lettering at its feet is so small that readers must bow.
    also:
      - text: Pink pillars lead to a statue of ${founder} at the ${head} wall, holding out one hand.
        looks:
          - at: Statue
            text: Arrivals kissed the hand. A spyhole in the sleeve let a guard in the hollow plinth look them over.
  - name: Clock Surrender
    tone: wry
    size: [small]
    place: entrance
    furniture: [{kind: shelf, at: head}]
    text: Pigeonholes on the ${head} wall hold the sandglasses and pocket sundials taken from arriving guests. None was
      ever claimed.
    looks:
      - at: Pigeonholes
        text: One wooden sandglass is unbroken and runs for an hour. Its label says “Staying one night only”.
    also:
      - looks:
          - at: Pigeonholes
            text: Guests were not to know the hour. One wooden sandglass is unbroken, and runs for six turns.
  - name: Petitioners’ Gallery
    tone: wry
    size: [medium, large]
    place: entrance
    furniture: [{kind: bench, at: walls}, {kind: fountain, at: centre}]
    text: Hard benches surround a fountain of laughing cherubs. The wall above each seat is stained by the backs of waiting heads.
    looks:
      - at: Benches
        text: A petition about a bridge is wedged under one, with its date amended nineteen times.
    also:
      - looks:
          - at: Benches
            text: A village’s plea for seed corn is wedged under one, with forty thumbprints.
  - name: Ballroom
    adds: dry-floor
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: dais, at: head}]
    text: Mirrored pillars run towards a musicians’ platform at the ${head} wall. The figures of a dance are inlaid in
      the floor as footprints.
    looks:
      - at: Footprints
        text: Followed faithfully, they bring the seventh dancer behind the host, unseen in any mirror.
  - name: Banqueting Hall
    tone: wry
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: table, at: centre}]
    text: Between rows of pillars stands a table with a canal down its length, where dishes once sailed to the diners on
      little boats.
    looks:
      - at: Table
        text: A lever at the host’s place diverts the boats past any chosen guest.
    also:
      - looks:
          - at: Table
            text: The canal still holds water, and the boats float. A sluice at the host’s place sets them moving.
  - name: Powder Closet
    adds: dry-floor
    tone: wry
    size: [small]
    furniture: [{kind: shelf, at: walls}]
    text: Wigs stand on shelves around the walls, piled into towers, beehives and a ship in full sail. A bellows hangs among them.
    looks:
      - at: Bellows
        text: It holds three puffs of white powder, each enough to coat everything within ${10 ft}.
    also:
      - text: Tall grey wigs stand on shelves around the walls, each labelled with an office of state. A bellows hangs among them.
  - name: Card Salon
    size: [medium]
    furniture: [{kind: table, at: scattered}]
    text: Baize tables stand about with the last hands still dealt. The ceiling is set with small, oddly angled mirrors.
    looks:
      - at: Mirrors
        text: From one seat, marked with a crown, they show every card in play.
  - name: Silk Orchard
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: tree, at: rows}, {kind: bench, at: walls}]
    text: The pillars are dressed as orange trees, with rag leaves and wax fruit. Garden benches stand along the walls.
    looks:
      - at: Fruit
        text: Each has a wick for a stalk and burns for an hour, smelling of oranges.
  - name: Puppet Theatre
    tone: wry
    size: [medium]
    furniture: [{kind: dais, at: head}, {kind: bench, at: rows}]
    text: Rows of benches face a little stage at the ${head} wall, where marionettes of the whole court hang by their strings.
    looks:
      - at: Marionettes
        text: The chancellor’s strings lead up to the hands of another puppet, a laundry maid.
    also:
      - looks:
          - at: Marionettes
            text: Each is a portrait, with its name on the crossbar. Their wire comes to ${30 ft}.
  - name: Perfumery
    tone: wry
    size: [small, medium]
    furniture: [{kind: table, at: head}]
    text: A tiered table at the ${head} wall holds hundreds of cracked phials, ranged like organ keys from “Rain” to “Regret”.
    looks:
      - at: Phials
        text: Only “Stable Yard” is still stoppered. It covers any other scent for a day.
    also:
      - text: A tiered table at the ${head} wall holds hundreds of cracked phials. The air is heavy with stale rose.
        looks:
          - at: Phials
            text: Only the musk is still stoppered. It covers any other scent for a day.
  - name: Menagerie
    adds: dry-floor
    tone: wry
    size: [medium, large]
    furniture: [{kind: cage, at: walls}]
    text: Ornate cages line the walls, backed with painted deserts and jungles. Enamel plates name the former occupants.
    looks:
      - at: Cages
        text: The one marked “Unicorn” holds a goat’s collar and a horn with a chinstrap.
      - at: Plates
        text: The last in line reads “Poet”, and that cage has an inkwell.
    also:
      - looks:
          - at: Cages
            text: A track is paced into the floor of each. The leopard’s still locks, and has its key.
  - name: Confectionery
    size: [small, medium]
    furniture: [{kind: table, at: centre}, {kind: hearth, at: head}]
    text: A sugar castle, brown and hard as amber, covers the table in the middle. Toffee pans hang over a stove at the
      ${head} wall.
    looks:
      - at: Castle
        text: It is a rival’s fortress, exact in every detail, with a flag marking the weak spot.
  - name: Taster’s Closet
    tone: wry
    size: [small]
    furniture: [{kind: table, at: centre}]
    text: A small table is laid for one, with a very small spoon. A basin and a row of emetics stand within reach.
    looks:
      - at: Table
        text: Eleven names are carved in it. The twelfth taster added “Never the eels” and lasted thirty years.
    also:
      - looks:
          - at: Table
            text: Eleven names are carved in it, with dates close together. One emetic works, and gives a second save
              against swallowed poison.
      - tone: grim
        text: A small table is laid for one. The chair has been raised on blocks, and has a strap and a bib.
        looks:
          - at: Chair
            text: A physician’s note explains that poison shows sooner in the young.
  - name: Sulking Room
    tone: wry
    size: [small]
    furniture: [{kind: bed, at: head}]
    text: A couch lies along the ${head} wall, below a quilted panel for beating with the fists. Cheap plates are
      stacked ready for throwing.
    looks:
      - at: Plates
        text: Twenty remain, made to shatter with a tremendous noise and no sharp edges.
    also:
      - text: A couch lies along the ${head} wall. Quilting covers every surface, so that no sound could get out.
        looks:
          - at: Quilting
            text: "It still works: nothing done here is heard outside."
  - name: Fencing Salon
    tone: wry
    size: [medium, large]
    furniture: [{kind: rack, at: walls}, {kind: dummy, at: centre}]
    text: Racks of buttoned foils surround a padded dummy, which has a red heart stitched on its chest and one jointed arm.
    looks:
      - at: Dummy
        text: A hit on the heart makes it spin and slap the attacker with a glove.
    also:
      - looks:
          - at: Racks
            text: One foil’s button is a blob of wax, over a sharpened point.
  - name: Lapdogs’ Bedchamber
    tone: wry
    size: [small, medium]
    furniture: [{kind: bed, at: walls}]
    text: Tiny canopied beds line the walls, each with a coronet, a drinking bowl and a portrait of its pop-eyed owner.
    looks:
      - at: Beds
        text: A patent tucked in one appoints its occupant Admiral. The wording would fit any bearer.
    also:
      - text: Tiny canopied beds line the walls, each with a drinking bowl and a velvet leash.
        looks:
          - at: Beds
            text: A kennel boy’s blanket is rolled behind the last, with a whistle that only dogs hear.
  - name: Music Room
    tone: wry
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: A harpsichord stands in the middle with its lid up. Stringless lutes hang around it like a row of hams.
    looks:
      - at: Harpsichord
        text: A crank plays it from a pinned drum for a turn, so that its owner could pretend.
    also:
      - text: A harpsichord stands with its lid up, painted inside with a daylit sky. Stringless lutes hang around it.
        looks:
          - at: Harpsichord
            text: A crank makes it play by itself for a turn, loudly enough to draw listeners.
  - name: Portrait Gallery
    tone: wry
    size: [medium, large]
    furniture: [{kind: bench, at: rows}]
    text: Viewing benches stand in rows between mildewed portraits of court favourites. More than half have been turned
      to face the wall.
    looks:
      - at: Portraits
        text: The frames are on swivels. One has been turned so often that the pivot has worn through.
    also:
      - looks:
          - at: Portraits
            text: The back of each turned one gives a date and a place of exile.
  - name: Ninepin Gallery
    tone: wry
    size: [medium, large]
    furniture: [{kind: bench, at: walls}, {kind: rack, at: head}]
    text: Spectators’ benches flank a lane that ends at a rack of skittles on the ${head} wall, each carved as a foreign king.
    looks:
      - at: Rack
        text: A pedal topples every skittle, whatever the bowler does. Three wooden balls sit underneath.
    also:
      - looks:
          - at: Rack
            text: Three wooden balls sit underneath, heavy enough to spring a trap when rolled.
  - name: Milk Bath
    tone: wry
    size: [small, medium]
    furniture: [{kind: pool, at: centre}]
    text: A sunken bath shaped like a lily is ringed with yellow crust. Its spouts are modelled as the heads of asses.
    looks:
      - at: Spouts
        text: One is a speaking tube, and faintly repeats whatever was last shouted into it.
    also:
      - looks:
          - at: Spouts
            text: They run back to a dairy stall. A slate allows the milk of sixty asses to one bath.
  - name: Fool’s Lodging
    tone: wry
    size: [small]
    furniture: [{kind: bed, at: corner}, {kind: shelf, at: head}]
    text: A plain grey cot stands to one side. The shelf on the ${head} wall holds a belled cap and many volumes on tax law.
    looks:
      - at: Volumes
        text: Notes in the margins show that the fool ran the treasury, and passed off the advice as jokes.
    also:
      - text: A plain grey cot faces a shelf on the ${head} wall, which holds a belled cap and a jar of liniment.
        looks:
          - at: Cap
            text: A list in the lining names subjects to avoid, and what each cost in lashes.
  - name: Weather Room
    size: [medium, large]
    furniture: [{kind: wheel, at: head}, {kind: bench, at: scattered}]
    text: Couches stand about under a ceiling of painted clouds. A spoked wheel on the ${head} wall is marked Breeze,
      Shower and Tempest.
    looks:
      - at: Wheel
        text: It works fans and a thunder sheet. Tempest blows out every unshielded flame here.
  - name: Living Chessboard
    adds: dry-floor
    size: [large]
    furniture: [{kind: statue, at: scattered}, {kind: throne, at: head}]
    text: Hollow wicker chessmen, each big enough to wear, stand about on chequered paving. A player’s high seat
      overlooks them from the ${head} wall.
    looks:
      - at: Chessmen
        text: A person can hide inside one and shuffle along, looking out through a slit.
  - name: Pages’ Station
    tone: wry
    size: [small, medium]
    furniture: [{kind: bench, at: head}]
    text: Forty labelled bells hang on springs over a bench at the ${head} wall. The bench is worn only along its front edge.
    looks:
      - at: Bells
        text: Pages have added their own labels, such as “Tips”, “Throws things” and “Walk, don’t run”.
    also:
      - looks:
          - at: Bells
            text: The wires still run. One twitches whenever a door is opened in a neighbouring room.
  - name: Peacock Throne Room
    tone: wry
    size: [large]
    place: deep
    furniture: [{kind: pillar, at: rows}, {kind: throne, at: head}]
    text: Blue pillars lead to a throne at the ${head} wall, backed by a folded tail of painted tin feathers.
    looks:
      - at: Throne
        text: Sitting down spreads the tail with a crash and raises the seat ${6 ft}. A heel lever lowers it.
    also:
      - looks:
          - at: Throne
            text: The back is iron beneath the paint, and the seat hides a sheath. It was built for someone who expected knives.
  - name: State Bedchamber
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: bed, at: head}, {kind: bench, at: walls}]
    text: A bed fit for six stands at the ${head} wall. Benches surround it for those who had tickets to watch the royal waking.
    looks:
      - at: Bed
        text: The mattress has never been slept on. A plain straw pallet is rolled up beneath it.
    also:
      - text: A bed fit for six stands at the ${head} wall, behind a rail. Benches surround it for the nobles who
          attended the waking.
        looks:
          - at: Bed
            text: Its curtains are lined with fine mail, now rusted solid.
  - name: False Dawn
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: wheel, at: head}, {kind: pillar, at: rows}]
    text: Beyond rows of pillars, a tin sun hangs on a great wheel at the ${head} wall. It is chained just below a
      painted horizon.
    looks:
      - at: Wheel
        text: Unchained and turned, it raises the sun, and a mechanical cock crows loudly three times.
    also:
      - looks:
          - at: Wheel
            text: Unchained and turned, it raises the sun. A torch set behind it lights the whole room gold.
  - name: Hall of Flattery
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: statue, at: centre}]
    text: Tall mirrors, cemented to the walls, surround a statue of ${founder}. Every one is very slightly curved.
    looks:
      - at: Mirrors
        text: All show the viewer taller and slimmer except one, which is flat and has been kicked.
    also:
      - looks:
          - at: Mirrors
            text: They are angled so that someone standing by the statue sees every way in at once.
  - name: Moon Garden
    size: [large]
    place: deep
    furniture: [{kind: pool, at: centre}, {kind: statue, at: walls}]
    text: Marble nymphs stand along the walls around a black pool. A plaster moon hangs over it from a track in the ceiling.
    looks:
      - at: Moon
        text: A cord draws it along the track. It would carry one person across, at a stately pace.
  - name: Heir’s Nursery
    tone: wry
    size: [small, medium]
    place: deep
    furniture: [{kind: bed, at: centre}]
    text: A cradle built like a war galley stands in the middle. Wooden soldiers besiege it, in correct order of battle.
    looks:
      - at: Cradle
        text: Heights are notched on its mast, from infancy up to the age of thirty-four.
    also:
      - looks:
          - at: Cradle
            text: Heights are notched on its mast, and stop at six years old.
  - name: Mourning Boudoir
    tone: wry
    size: [small, medium]
    place: deep
    furniture: [{kind: tomb, at: centre}]
    text: A dainty tomb with a quilted lining stands open in the middle, where ${founder} liked to rehearse being mourned.
    looks:
      - at: Tomb
        text: It holds the mourners’ scripts, with marks out of ten. The lid has air holes.
    also:
      - text: A small tomb with a quilted lining stands open, made ready in the lifetime of ${founder}.
        looks:
          - at: Tomb
            text: It was never used. The lid has a handle on the inside.
  - name: Listening Closet
    tone: wry
    size: [small]
    place: hidden
    furniture: [{kind: table, at: head}]
    text: Tin ear trumpets sprout from the ${head} wall above a clerk’s desk. Each is labelled with a noble family’s name.
    looks:
      - at: Desk
        text: The last report reads “Nobody is enjoying themselves. All afraid to say so.”
    also:
      - looks:
          - at: Trumpets
            text: Three still carry sound, from the nearest rooms. The desk holds blank warrants.
  - name: Double’s Lodging
    tone: wry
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
    also:
      - text: A rack on the ${head} wall holds wigs and face paint, below a sketch of ${founder} covered in
          measurements. The cot has a mail shirt laid on it, rusted through.
        looks:
          - at: Rack
            text: There is enough paint left for one good disguise. Three doubles have signed the sketch, each after the
              last one’s death.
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
    tone: wry
    size: [small, medium]
    place: hidden
    furniture: [{kind: hearth, at: head}, {kind: table, at: centre}]
    text: The walls are painted as wattle and daub. A humble hearth on the ${head} side faces a deal table with one wooden bowl.
    looks:
      - at: Table
        text: A notebook records attempts by ${founder} to boil an egg, and real joy at the ninth.
    also:
      - looks:
          - at: Table
            text: ${capital founder} came here to be nobody for an evening. A peasant’s smock in the drawer is worn thin.

palace-site:
  - the Sunless Court
  - Peacock Hill
  - the Winter Palace
  - Nevermorn
  - the Vermilion Halls
  - the Buried Pleasance

palace-motifs:
  - name: Servants’ marks
    answer: The servants had to cross the palace unseen, and left each other marks shaped like a little bell. Upright,
      it means that every way out of the room is in plain sight; upside down, that the room has a secret door. Read each
      mark from the map.
    details:
      - text: A thumb-sized emblem is dabbed in boot blacking, just above the ground.
        at: Emblem
        look: It is a bell, upside down if there is a secret door here.
      - text: Candle smoke has been used to draw a small sign overhead.
        look: "A lamp boy’s bell: inverted only where a door is hidden."
      - text: A tray has worn a groove at elbow height, with something scratched at the end of it.
        look: The scratch is a bell, mouth upwards if a secret door is near.
      - text: A duster hangs on a nail, with one figure stitched on it in red.
        look: "A bell, hung to show whether the room hides a door: upside down for yes."
      - text: A new footman’s crib is wedged in a crack, folded very small.
        at: Crib
        look: "It explains the bells: “Topsy-turvy, look for our door.”"
  - name: Peacock feathers
    answer: A feather from ${founder} gave its wearer the right to be heard, and the custom has outlasted the court. One
      worn openly gives +1 to the next reaction roll in the palace, and then moults.
    details:
      - text: A peacock feather is pinned to a petition, its eye still bright.
        look: The petition was never presented, so the feather is good.
      - text: Bare quills lie in a drift of blue-green fluff.
        look: These were spent. A turn’s sifting finds one whole.
      - text: A trampled hat still carries one long, shimmering plume.
        at: Plume
        look: It can be moved to any other hat or helm.
      - text: Two gloves lie together, each gripping half of a blue feather.
        look: Spliced with thread, it serves.
      - text: The tip of something green and gold sticks out of a crevice.
        look: "A courtier hid a feather here, wrapped in a note: “For when I am accused”."
  - name: The favourite
    tone: grim
    answer: A favourite was declared not to exist, and the court obeyed so well that she starved among them. She is
      still here. Whoever greets her aloud feels a hand take their arm; once, it pulls them back from a trap or a blow.
    details:
      - text: A group portrait has one woman cut out of it, leaving her hand on a sleeve.
        look: The hand is on a different sleeve at each look. She waits to be greeted.
      - text: PLEASE LOOK AT ME is written in rouge, very neatly, at several heights.
        look: The lowest is the freshest. A “Good evening” is enough.
      - text: A worn path swerves around nothing, leaving a space the width of a skirt.
        at: Space
        look: The space is cold, and smells of violets.
      - text: Silk rustles close by, as of someone curtseying, and holding it.
        at: Lady
        look: She does not rise until spoken to.
      - text: A fan lies open on the ground. Its ivory has been gnawed.
        look: Picked up and offered to the air, it is taken.
  - name: The nose
    tone: wry
    answer: ${capital founder} had a remarkable nose, and loyal sculptors put it on everything. Each was made to point
      towards the royal presence, so all of them show the direction of the level’s largest room.
    details:
      - text: A plaster cherub has a large, adult and strangely commanding nose.
        at: Nose
        look: It is bent towards the level’s largest room.
      - text: A row of cloak hooks turn out to be noses, all leaning one way.
        at: Hooks
        look: They lean towards the biggest room on this level.
      - text: A painted lion gazes nobly sideways, with a human nose.
        at: Lion
        look: Follow the profile to reach the grandest room hereabouts.
      - text: A courtier’s false nose lies here, with its ribbon and a maker’s warranty.
        look: Dangled, it swings to point at the largest room of any level of the palace.
      - text: A natural bulge in the stone has been framed, and labelled “A Portent”.
        look: The likeness is fair, and even this one points the right way.

palace-anywhere:
  - name: Footmen’s Stand
    text: Pairs of heel marks are worn into the ground at exact intervals, each below a smudge of wig powder.
    looks:
      - at: Marks
        text: Anyone standing still in them is overlooked for a round by those who come in.
    also:
      - tone: grim
        text: Liveries stand at attention on iron rods, with gloves held out for candles. The gloves are burnt through,
          and there are finger bones in them.
        looks:
          - at: Rods
            text: Each has a collar and a padlock. A notice says that the lights must not tremble.
  - name: Duelling Ground
    text: Two marks are inlaid twelve paces apart on a strip of green baize. A surgeon’s box waits at the halfway point.
    looks:
      - at: Box
        text: It holds lint, a probe and a bundle of last letters, never sent.
    also:
      - tone: grim
        text: Two duellists’ marks face each other on green baize. All the stains are at one end, where there is an ankle ring.
        looks:
          - at: Ring
            text: A scorecard credits ${founder} with ninety victories.
  - name: Masque Scenery
    furniture: [{kind: crates, at: scattered}]
    text: Canvas waves and a pasteboard chariot lean among crates. A cloud with a seat in it hangs from a pulley.
    looks:
      - at: Cloud
        text: It lifts one person to the roof and hides them there, if a friend hauls.
  - name: Gift Store
    furniture: [{kind: crates, at: scattered}]
    text: "Ambassadors’ gifts stand half unpacked: a stuffed crocodile, a sledge, a dead tree in a tub."
    looks:
      - at: Labels
        text: Each gives the sender, and what was asked in return. The sledge is sound.
    also:
      - tone: grim
        text: Tribute crates are stacked unopened, with their ribbons on. Several have air holes.
        looks:
          - at: Crates
            text: One label reads “Twins, who sing”. A clerk has added “Thanked. To be opened when convenient.”
  - name: Dancing Master’s Floor
    text: Numbered footprints curl across the ground in red and white. A backboard and a long cane hang from a peg.
    looks:
      - at: Footprints
        text: A turn’s practice teaches a court bow that any noble will recognise.
    also:
      - tone: grim
        text: Painted dance steps cross the ground for two partners. One set is of slippers; the other is of bare feet,
          and faces backwards.
        looks:
          - at: Steps
            text: Whoever follows the slippers feels a hand settle on their waist, until the figure is finished.
  - name: Chandelier Yard
    furniture: [{kind: wheel, at: corner}]
    text: A chandelier as wide as a hayrick hangs at knee height from a winch, half stripped of its wax.
    looks:
      - at: Winch
        text: Wound up and let go, it drops the chandelier for 2d6 damage on whoever is beneath.
  - name: Aviary
    furniture: [{kind: cage, at: centre}]
    text: A wire pagoda encloses a tree of painted iron. A little barrel organ stands by, for teaching the birds their tunes.
    looks:
      - at: Organ
        text: Cranked, it sounds exactly like a wood at dawn. It weighs ${10 lb}.
    also:
      - tone: grim
        text: A tall birdcage has one perch, as thick as a wrist and hung with a cushion. A costume of sewn feathers
          lies under it.
        looks:
          - at: Costume
            text: It has no fastenings. It was sewn on, and has been let out three times.
  - name: Robing Place
    furniture: [{kind: rack, at: head}]
    text: Hooped gowns hang on the ${head} side, each as wide as a cart. A chart assigns every sleeve and garter to a
      different noble.
    looks:
      - at: Gowns
        text: Two people can crouch unseen under one.
    also:
      - tone: grim
        text: Court gowns hang on the ${head} side, each labelled with a consort’s name and two dates. All are the same
          gown, altered to fit.
        looks:
          - at: Gowns
            text: The collar is higher each time. The last label has a name and one date.
  - name: Supper Tent
    furniture: [{kind: table, at: centre}]
    text: Striped silk is pitched over a table for two. A hatch in the tabletop let the dishes rise without a servant being seen.
    looks:
      - at: Hatch
        text: There is room beneath for one crouching person, who hears everything.
    also:
      - tone: grim
        text: A silk tent covers a table for two. One plate has been used, many times over; the other chair has a wire
          frame to hold its guest upright.
        looks:
          - at: Frame
            text: Long hairs are caught in it. The menus run for eleven years after the date on a mourning card.
  - name: Painter’s Corner
    furniture: [{kind: throne, at: head}]
    text: An easel faces a posing chair on the ${head} side. A dozen canvases show the same robes and hands, with the
      faces left blank.
    looks:
      - at: Canvases
        text: They are ready for any sitter. The paintbox holds a flask of oil.
    also:
      - tone: grim
        text: Portraits of ${founder} surround a posing chair on the ${head} side, one for each year. A figure far off
          in the first is nearer in every one.
        looks:
          - at: Last portrait
            text: It shows only the chair.
  - name: Hedge Maze
    text: Screens of green silk leaves wind to and fro at chest height. Lost gloves hang on the corners.
    looks:
      - at: Screens
        text: They hide anyone crouching, and can be walked through with a loud rip.
    also:
      - tone: grim
        text: A low maze of silk hedges fills the place. A blindfold lies at its heart, and all around it the silk is
          slit at the height of a thrust.
        looks:
          - at: Blindfold
            text: A card gives the rules of the game. Only the one in the blindfold had no sword.
  - name: Plate Scullery
    adds: dry-floor
    furniture: [{kind: barrels, at: corner}]
    text: Tubs of sand and vinegar stand below an outline of every dish in the royal service. A step has been built up
      for a very short worker.
    looks:
      - at: Outlines
        text: There are nine hundred. Breakages are entered against the scullions’ wages, years ahead.
  - name: Astrologer’s Canopy
    furniture: [{kind: circle, at: centre}]
    text: A black canopy pricked with stars hangs over a painted zodiac. One star is on a string.
    looks:
      - at: Star
        text: It is that of ${founder}, and could be moved into a better house on request.
    also:
      - tone: grim
        text: Horoscopes of all the court are pinned around a painted zodiac. They begin on many different days, and end
          on the same one.
        looks:
          - at: Horoscopes
            text: The astrologer’s own ends a day earlier. A stool lies on its side.
  - name: Firework Store
    adds: dry-floor
    furniture: [{kind: barrels, at: corner}]
    text: Wire frames in the shape of crowns and dolphins lean on some kegs, trailing burnt fuses.
    looks:
      - at: Kegs
        text: One dry squib remains. It throws green sparks for a round, and beasts check morale.
  - name: Ladies’ Circle
    furniture: [{kind: bench, at: scattered}]
    text: Seats descend by rank from an armchair to stools to a bare cushion, all round one embroidery frame.
    looks:
      - at: Embroidery
        text: "The border is a cipher: each flower stands for a courtier, and the bees show who visited whom."
    also:
      - tone: grim
        text: Stools surround a long embroidery of court life. In each scene one lady has her mouth sewn over in red,
          and in the next there is one stool fewer.
        looks:
          - at: Embroidery
            text: The last scene shows this place, with figures entering. The needle is threaded.
  - name: Whipping Boy’s Desk
    furniture: [{kind: table, at: corner}]
    text: Two school desks stand together, one carved and cushioned, one plain. The birch hangs by the plain one.
    looks:
      - at: Desks
        text: The heir’s faults were paid for by the other boy. Sweets have been passed across, and the wrappers kept.
    also:
      - tone: grim
        text: A prince’s copybook lies open on a carved desk, next to a small whipping block. The same easy word is
          misspelt on every line.
        looks:
          - at: Copybook
            text: On the first page it is spelt correctly. The hand gets happier as it goes.
  - name: Hobby-Horse Lists
    adds: dry-floor
    furniture: [{kind: statue, at: scattered}]
    text: Wooden chargers on wheels face each other along a painted barrier. Rings dangle overhead on ribbons.
    looks:
      - at: Chargers
        text: One still rolls, and gives cover to a person pushing it.
  - name: Wine Fountain
    furniture: [{kind: fountain, at: centre}]
    text: A tiered basin is stained purple from top to bottom. Cups hang from it on long ribbons.
    looks:
      - at: Basin
        text: A pedal brings up a last quart of vinegar, with a groan heard in the next room.
    also:
      - tone: grim
        text: Cups are set down in a ring around a stained fountain, each on a folded note. One cup is still full.
        looks:
          - at: Notes
            text: They are farewells, all dictated in the same words. The full cup is that of ${founder}; drinking it
              means a save against poison.
  - name: Seal Office
    adds: dry-floor
    furniture: [{kind: desk, at: head}]
    text: "Red wax has dripped from a desk on the ${head} side until it reaches the ground. Ribbons are sorted by
      colour: pardons, titles, arrests."
    looks:
      - at: Desk
        text: One blank sheet is already sealed. It would fool anyone who has not heard that the court is gone.
    also:
      - tone: grim
        text: Sealed pardons are stacked on a desk on the ${head} side, in a tray marked “To be sent the day after”.
        looks:
          - at: Pardons
            text: Each is pinned to a death warrant. They are signed with one dip of the pen.
  - name: Paper Garden
    text: Beds of paper tulips stand on wires, in the pattern of a coat of arms. Boxes of other flowers are labelled by month.
    looks:
      - at: Flowers
        text: Gardeners changed them overnight. They rustle at any step, and burn in a round.
  - name: Lovers’ Swing
    text: A swing hangs from the roof on ropes wound with cloth roses. One satin shoe is lodged on a ledge high above.
    looks:
      - at: Shoe
        text: A good swing reaches it. Inside is a note naming an hour, and “by the swans”.
    also:
      - tone: grim
        text: A flower-wound swing is moving slightly. Its ropes are stretched as if by a weight.
        looks:
          - at: Swing
            text: Pushed, it is as heavy as a young woman. It stops if asked.
  - name: Halberdiers’ Post
    furniture: [{kind: rack, at: head}]
    text: Tasselled halberds are racked on the ${head} side, beside a measuring rod that recruits had to match.
    looks:
      - at: Halberds
        text: All are tin but the sergeant’s, which is steel under the same gilt paint.
  - name: Waxworks
    adds: dry-floor
    furniture: [{kind: statue, at: scattered}]
    text: Wax ancestors stand in their own coronation clothes, with names on cards. Warmth has bowed them all a little.
    looks:
      - at: Figures
        text: A person standing among them passes for one until they move.
    also:
      - tone: grim
        text: Wax courtiers stand in attitudes of conversation. Each has two small holes under the nose.
        looks:
          - at: Figures
            text: The cards give the date on which each fell from favour. They are heavier than wax.
  - name: Maids’ Pallets
    furniture: [{kind: bed, at: scattered}]
    text: Thin pallets lie behind a painted screen, each with a bell wire ending in a wrist loop.
    looks:
      - at: Pallets
        text: One hides a hoard of candle ends, good for six turns, and a count of the days until quarter day.
    also:
      - tone: grim
        text: Bell wires come down to a row of maids’ pallets, each ending in a wrist loop. One wire keeps tugging, gently.
        looks:
          - at: Wire
            text: It is labelled with the name of ${founder}. Tugged back, it stops, and then all of them start.
  - name: Falcon Mews
    furniture: [{kind: rack, at: head}]
    text: Plumed hoods sit along a padded perch on the ${head} side. The roof is scuffed by wings.
    looks:
      - at: Perch
        text: A thick gauntlet hangs from it, proof against a bite or a poisoned needle.
  - name: Shadow Theatre
    furniture: [{kind: bench, at: scattered}]
    text: A sheet is stretched before cushioned seats. Cut-out kings, ships and wolves hang behind it on sticks.
    looks:
      - at: Cut-outs
        text: With a lantern, they throw a life-sized and convincing shadow ${30 ft}.
    also:
      - tone: grim
        text: Seats face a stretched sheet. The shadows of an audience fall on it, in wigs, with nothing there to cast them.
        looks:
          - at: Shadows
            text: After a round, one of them turns its head, and moves along to make room.
  - name: Family Tree
    text: A painted oak spreads over walls and roof, with a shield for every fruit. Several boughs have been scraped away.
    looks:
      - at: Boughs
        text: By a low light the lost names can be read. One is that of a family still farming nearby.
    also:
      - tone: wry
        looks:
          - at: Roots
            text: They begin with a god, two giants and a hero, in noticeably fresher paint than the grandfather, a tanner.
  - name: Physician’s Couch
    furniture: [{kind: bed, at: corner}]
    text: A couch is screened by a curtain with one hole in it, for the royal wrist. Leech jars stand in order of size.
    looks:
      - at: Jars
        text: They are dry. A daybook records every royal meal, dream and sneeze for thirty years.
  - name: Envoys’ Wait
    adds: dry-floor
    furniture: [{kind: bench, at: scattered}]
    text: Foreign cushions and camp chairs are set at measured distances from a strip of red carpet. Three brass studs
      in it mark where to bow.
    looks:
      - at: Chairs
        text: A phrase book left on one gives greetings in six tongues.
    also:
      - tone: wry
        looks:
          - at: Chairs
            text: Two are exactly level, and nailed down under the terms of a treaty.
  - name: Little Dairy
    furniture: [{kind: table, at: corner}]
    text: Porcelain pails and a ribboned churn are set out on a marble slab, where great ladies played at milkmaids.
    looks:
      - at: Pails
        text: They have never been wet. A real wooden one is hidden behind, and is sound.
