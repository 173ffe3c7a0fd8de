mint-founder:
  - Treasurer Alwin Groat
  - Mintmaster Petra Solle
  - Banker Cosimo Vane
  - Queen Aldith the Careful
  - Comptroller Jory Fenn
  - Widow Marguerite Lombard
  - Assayer Tancred Moyle
  - Duchess Oriel Stannard
  - Chamberlain Bertram Ague
  - Goldsmith Rhea Tallis
  - Receiver Osric Penhale
  - Dame Sidony Marl

mint-title:
  - The Vaults of ${founder}
  - The Reckoning of ${founder}
  - The ${mint-epithet} ${mint-thing}
  - House of the ${mint-epithet} ${mint-thing}
  - Vaults of the ${mint-epithet} ${mint-thing}
  - Weighed and Found Wanting
  - Under Three Keys
  - The Last Coinage
  - text: Payment Is Due
    tone: grim
  - text: Coins for the Eyes
    tone: grim
  - text: Heads You Lose
    tone: wry
  - text: A Small Withdrawal
    tone: wry

mint-epithet:
  - Clipped
  - "False"
  - Last
  - Leaden
  - Black
  - Broken

mint-thing:
  - Penny
  - Florin
  - Seal
  - Ingot
  - Ducat

mint-founding:
  - Eleven barons were each striking their own bad money. ${capital founder} seized their dies, and made one mint for the whole realm, under rock that no siege could crack.
  - When the capital was sacked, ${founder} got the treasury away in forty hay carts. It was hidden here for one winter, and the clerks and coiners followed it.
  - Merchants afraid of the road began to leave their silver with ${founder} and travel with a paper instead. Each great house had its own vault, dug a little deeper than the last.
  - text: ${capital founder} lent to anyone, and asked no security but a signature. The vaults were dug for what was collected from those who could not pay.
    tone: grim
  - text: ${capital founder} reasoned that nobody asks to see the gold if the door is thick enough. The entire capital of the bank was spent on the door.
    tone: wry

mint-fall:
  - story: To pay for a war, the crown ordered more copper in the silver each year. At last the army was paid in coins that turned red in the hand. It marched here, took what real metal it could find, and broke the dies.
    traces:
      - name: Strewn ${room}
        text: Coins lie where they were flung by the handful, corroded to green flakes.
      - name: Placarded ${room}
        text: Seven royal orders are pasted one over another, each lowering the silver by a tenth.
      - name: Daubed ${room}
        text: PAY US IN WHAT YOU EAT OFF is tarred up, over the badge of a regiment.
      - name: Ransacked ${room}
        text: Pick holes have been made at every pace, by people looking for a hidden store.
      - name: Littered ${room}
        text: Steel dies lie split on the ground, with the king’s face hammered flat.
      - name: Chalked ${room}
        text: The price of a loaf is chalked up by the month. It goes from one penny to nine hundred.
      - name: Studded ${room}
        text: Bad coins have been nailed up in the shape of a gallows.
      - name: Stained ${room}
        text: A tub has spilled a grey wash, and everything that it touched looks like silver.
        looks:
          - at: Wash
            text: It rubs off with a thumb.
  - story: A rumour said that the vaults were empty, and every depositor came on the same day. The clerks paid for nine days and nights, to the last penny, and proved it false. Nobody ever brought the money back.
    traces:
      - name: Roped ${room}
        text: Ropes on posts fold a queue back on itself six times. One stretch has been trampled flat.
      - name: Littered ${room}
        text: Notes of hand lie ankle deep, each cut through and stamped PAID.
      - name: Chalked ${room}
        text: Places in a queue are chalked underfoot. The numbers here are above three thousand.
      - name: Placarded ${room}
        text: A notice promises that all will be paid in turn. It has been torn down and put up again in four pieces.
      - name: Cluttered ${room}
        text: Money bags have been turned inside out and folded in tens.
      - name: Rutted ${room}
        text: Barrow wheels have cut two grooves across, all from loads going the same way.
      - name: Sooty ${room}
        text: Candle stubs, worn-out pens and finger bandages surround a clerk’s blanket.
      - name: Inscribed ${room}
        text: A final account is written up large, with a double line under two noughts. Forty clerks have signed it.
  - story: In a bad year ${founder} borrowed from a lender who came up from below, and pledged “the contents of the vaults”. The loan fell due at noon on a working day. Two hundred people were in the vaults.
    tone: grim
    traces:
      - name: Ticketed ${room}
        text: Small lead seals lie in a row, each on a loop of wire the size of a wrist.
      - name: Chalked ${room}
        text: Clerks’ names are listed here in an unknown hand, with a weight after each, and a total.
      - name: Scratched ${room}
        text: Ten thin grooves run across the ground to a crack no wider than a coin.
      - name: Strewn ${room}
        text: Lunches are set out on napkins, each with one bite gone.
      - name: Littered ${room}
        text: Grey discs lie in a spill, each with a different face in profile. All the mouths are open.
        looks:
          - at: Discs
            text: They are warm, and no merchant will touch one.
      - name: Placarded ${room}
        text: A receipt is nailed up, on something too soft for parchment. It says RECEIVED IN PART.
      - name: Whispering ${room}
        text: Far underfoot, something is being counted, one clink at a time.
        looks:
          - at: Counting
            text: It stops at two hundred, and adds one for each of the party.
      - name: Daubed ${room}
        text: I AM NOT CONTENTS is written in ledger ink. The last letter trails down to the ground.

mint-approach:
  - text: A paved road, rutted by very heavy carts, ends at a hill with no village. Guard posts stand along it within hail of one another.
    adds: waste
  - text: The stream below the hill has been panned so often that its banks are all spoil. Children still come with sieves after rain.
    adds: hillside
  - text: A stone pair of scales tops a gateway with no wall. For a bowshot around, every tree and bush was grubbed up long ago.
    adds: waste
  - text: Gloves are nailed to posts along the road, each under a forger’s name. None is quite flat.
    tone: grim
    adds: lowland
  - text: A slot in the cliff is marked DEPOSITS. There is no sign of any other slot.
    tone: wry
    adds: crag

mint-levels:
  - The Counting Houses
  - The Coining Floors
  - The Melting Range
  - The Merchants’ Vaults
  - The Assay Halls
  - The Crown Reserve
  - The Pledge Galleries
  - text: The Dead Accounts
    tone: grim
  - text: The Petty Cash
    tone: wry

mint-hook:
  - text: Two market towns are near blows over the true pound. They offer 40 gp for the standard weight that ${founder} kept in the ${room}.
    thing:
      name: Standard pound
      text: A bell-shaped weight of green bronze. It is lighter than either town claims.
      by: the rival market clerks
  - text: A farmer is still paying on a loan that her forebear cleared. She offers 25 gp and a heifer for the other half of this tally stick, from the ${room}.
    thing:
      name: Tally stick
      text: A split hazel rod, cut across to show payment in full. Its grain matches hers.
      by: the farmer
  - text: False coins of the old pattern are turning up at fairs. The sheriff pays 40 gp to learn whether the die is still in the ${room}.
    thing:
      name: Die block
      text: Its socket is empty, and holds a fresh wax crumb and a pewterer’s thimble.
      by: the sheriff
  - text: Each morning a miller finds an old penny on his sleeping son’s eyelid. He offers 50 gp to have the family’s account closed in the ${room}.
    tone: grim
    thing:
      name: Open account
      text: A ledger page on which the boy’s price is being paid by instalments. One is left. Burning the page ends it.
      by: the miller
  - text: An heir reckons that one penny left with ${founder} has grown to more than the kingdom. He offers 30 gp, borrowed, for the passbook in the ${room}.
    tone: wry
    thing:
      name: Passbook
      text: It shows the penny, and three centuries of fees. He owes the bank a castle.
      by: the heir

mint-site:
  - the Old Mint
  - Penny Hill
  - the King’s Coffers
  - Threekeys
  - the Lombards’ Deep
  - Coiners’ Crag

mint-caves:
  - name: Sweepings Sluice
    furniture: [{kind: pool, at: centre}]
    text: Fleeces are pegged across the outflow of a pool, beside a heap of workshop dust.
    looks:
      - at: Fleeces
        text: They caught gold from the sweepings, and have been combed bare. One still makes a warm cloak.
  - name: Touchstone Quarry
    furniture: [{kind: rubble, at: scattered}]
    text: Slips of black stone have been split from a seam, which is streaked all over with trial scratches.
    looks:
      - at: Slips
        text: Metal rubbed on one leaves a streak that tells gold from brass.
  - name: Bullion Sump
    furniture: [{kind: pool, at: centre}]
    text: Numbered chains hang from a beam into deep, clear water.
    looks:
      - at: Chains
        text: Bullion was sunk here in time of war. Each is ${20 ft} long, and ends in an empty net.
    also:
      - tone: grim
        looks:
          - at: Chains
            text: One ends in a belt, still buckled. Its tag says the diver is to be drawn up when he has found the missing bar.
  - name: Robbers’ Breach
    furniture: [{kind: rubble, at: head}]
    text: A low tunnel on the ${head} side has been plugged with poured iron. Muffled picks lie before it.
    looks:
      - at: Picks
        text: Their felt wrappings let one dig at half speed with no noise.
    also:
      - tone: grim
        looks:
          - at: Plug
            text: Air holes were left in it, by order. Fingers have polished them from the other side.
  - name: First Hoard
    furniture: [{kind: pit, at: centre}]
    text: Rings in the clay show where forty barrels once stood, around a dug pit. Wisps of hay are sealed in the dripstone.
    looks:
      - at: Pit
        text: "A slate in it is the bank’s first account: “All here. Counted twice.”"
  - name: Flue Cave
    text: Furnace smoke was led through this cave, and has furred it black. Scraper marks reach right to the roof.
    looks:
      - at: Soot
        text: It was harvested yearly for silver. A slap brings down a cloud that hides ${10 ft} for a round.
  - name: Clippers’ Den
    adds: dry-floor
    size: [small, medium]
    furniture: [{kind: boulder, at: centre}]
    text: A flat boulder is scored by shears. A leather bag hangs over it, on a springy pole.
    looks:
      - at: Bag
        text: Coins were shaken in it for their dust. It has been slit and licked clean.
    also:
      - tone: wry
        looks:
          - at: Bag
            text: A sample coin is pinned to it, clipped until only the king’s nose is left.
  - name: Stone Money Cave
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}]
    text: Pierced stone wheels, taller than a man, lean among the rocks. Each has a list of owners, all struck out but the last.
    looks:
      - at: Wheels
        text: They were an island king’s deposit, and changed hands without moving. One can be set rolling.
  - name: Mule Stalls
    furniture: [{kind: rack, at: walls}]
    text: Mangers are cut in the rock, under pack saddles with small, iron-bound panniers.
    looks:
      - at: Panniers
        text: They lock to the saddle. One pair has its key.
  - name: Luck Pool
    furniture: [{kind: pool, at: centre}]
    text: Dripstone has glazed a shallow pool, and the outlines of discs show under it.
    looks:
      - at: Discs
        text: The first trial of each new die was thrown here. They are lead, and show nine reigns in order.
  - name: Charcoal Cave
    adds: dry-floor
    furniture: [{kind: crates, at: corner}]
    text: Alder charcoal is banked to the roof behind hurdles, and rings like glass when a piece slips.
    looks:
      - at: Charcoal
        text: A sackful burns all night without smoke.
  - name: Misers’ Niches
    text: Every natural hole in the rock has been given a tiny iron hatch. A stool faces one of them, worn to a shine.
    looks:
      - at: Hatches
        text: All hang open. Their renters paid extra to sit with their money.
    also:
      - tone: grim
        looks:
          - at: Hatches
            text: One is shut from inside. The hole behind is the size of a hatbox, and its renter’s shoes are under the stool.

mint-rooms:
  - name: Banking Hall
    size: [medium, large]
    place: entrance
    furniture: [{kind: table, at: head}]
    text: A marble counter spans the ${head} wall, under brass bars. At each wicket the stone is dished by sliding coins.
    looks:
      - at: Counter
        text: A pedal behind it drops shutters over all the wickets, with a crash.
    also:
      - tone: wry
        looks:
          - at: Counter
            text: Eleven of the twelve wickets have CLOSED carved into the marble.
  - name: Weighbridge
    adds: dry-floor
    place: entrance
    furniture: [{kind: dais, at: centre}]
    text: An iron plate is let into the floor, linked to a pointer as long as a lance.
    looks:
      - at: Plate
        text: All were weighed coming and going. A bell rings if someone steps on it heavier than before.
    also:
      - tone: grim
        looks:
          - at: Plate
            text: It shows each person’s weight, and some pounds more. The extra shifts, like something riding on the shoulders.
  - name: Changing Room
    place: entrance
    furniture: [{kind: rack, at: walls}]
    text: Smocks without pockets or hems hang on one side of a waist-high bar, and street clothes on the other.
    looks:
      - at: Bar
        text: Workers stepped over it stripped, with their mouths open. A fine comb still hangs from it.
  - name: Bullion Dock
    size: [medium, large]
    place: entrance
    furniture: [{kind: cart, at: centre}]
    text: An iron-plated wagon stands at a loading step. Its four padlocks are each of a different make.
    looks:
      - at: Wagon
        text: The axle is broken. Four people can shelter inside, and bar it.
  - name: Press Hall
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: screw-press, at: centre}]
    text: A screw press carries a long bar with a lead ball at each end. The setter’s seat is sunk in the floor beneath it.
    looks:
      - at: Press
        text: A shove sends the bar round at head height, and stamps any metal with the face of ${founder}.
    also:
      - tone: grim
        looks:
          - at: Press
            text: Ten gloves are nailed by the seat. Each has more of its fingers sewn shut than the last.
  - name: Melting House
    size: [medium, large]
    furniture: [{kind: hearth, at: head}]
    text: Furnace mouths gape along the ${head} wall. The floor is an iron grid, made to be lifted and swept under.
    looks:
      - at: Grid
        text: The space beneath is just deep enough to lie in.
  - name: Assay Office
    adds: dry-floor
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: A hair-fine balance stands in a glass case, among rows of bone-ash cups.
    looks:
      - at: Balance
        text: It shows whether a coin is of full weight, but is ruined by moving.
  - name: Engraver’s Room
    size: [small, medium]
    furniture: [{kind: table, at: head}]
    text: A globe of water hangs over a bench on the ${head} wall. Plaster profiles of rulers all face left.
    looks:
      - at: Globe
        text: It gathers a candle’s light to a spot bright enough to read the finest writing.
    also:
      - tone: wry
        looks:
          - at: Profiles
            text: One king is shown in six states, each returned with “Less chin”.
  - name: Die Vault
    size: [small, medium]
    place: deep
    furniture: [{kind: shelf, at: walls}]
    text: Steel stubs stand in felt sockets all round, each with a cross filed over its face.
    looks:
      - at: Dies
        text: They were cancelled as each ruler died. One was missed, for a queen of nine days.
    also:
      - tone: grim
        looks:
          - at: Dies
            text: The series goes on past the present ruler. There are two more, and then one whose profile is not human.
  - name: Great Vault
    size: [medium, large]
    place: deep
    furniture: [{kind: shelf, at: rows}]
    text: Stone shelves in two rows have cracked under a weight that is gone. Oblong marks cover them like brickwork.
    looks:
      - at: Marks
        text: They number four thousand bars. The tally cut on the end shelf says five.
    also:
      - tone: wry
        looks:
          - at: Shelves
            text: One bar is left, of painted wood. It was carried ahead of the auditors from shelf to shelf.
      - tone: grim
        looks:
          - at: Shelves
            text: Behind the last, a clerk has made a bed of money bags. His note says, “The lock opens on quarter day. I have one apple.”
  - name: Deposit Boxes
    furniture: [{kind: shelf, at: walls}]
    text: Hundreds of small iron doors cover the walls, each with two keyholes. Most hang open.
    looks:
      - at: Boxes
        text: "A turn’s search finds what nobody stole: a milk tooth, a love letter and a map of a farm."
    also:
      - tone: grim
        looks:
          - at: Boxes
            text: One is locked, and taps. Its rent is paid for a thousand years, and its card says “Do not feed”. Forced, it holds a damp hollow in straw.
  - name: Exchequer
    furniture: [{kind: table, at: centre}]
    text: A table with a raised rim is covered in chequered cloth. Horn counters are set out in its columns.
    looks:
      - at: Counters
        text: They show the last year’s taxes, county by county. One county paid in eels.
  - name: Ledger Hall
    size: [medium, large]
    furniture: [{kind: table, at: rows}]
    text: High desks stand in two rows, with a chained book on each. A rail overhead carried slips between them.
    looks:
      - at: Books
        text: They show what every old family nearby once owed. An hour’s reading finds one named house.
    also:
      - tone: grim
        looks:
          - at: Books
            text: The newest page has the party’s names, and a number of days after each. The numbers are not large.
  - name: Pyx Chamber
    size: [small, medium]
    place: deep
    furniture: [{kind: chest, at: centre}]
    text: A slotted chest is bolted to a stone block, with twelve jurors’ stools round it.
    looks:
      - at: Chest
        text: One coin of each day’s work went in, to be tried yearly. It holds only the verdicts, all “Good” but the last.
  - name: Governors’ Court
    size: [medium, large]
    place: deep
    furniture: [{kind: table, at: centre}]
    text: Nine chairs surround a table. A dial on the wall is joined by rods to a wind vane somewhere above.
    looks:
      - at: Dial
        text: It still shows the wind outside. An east wind meant ships, and a call for money.
  - name: Mintmaster’s Lodging
    size: [small, medium]
    place: deep
    furniture: [{kind: bed, at: head}]
    text: The bed on the ${head} wall is built on top of a strongbox. A bell cord is knotted to the pillow.
    looks:
      - at: Strongbox
        text: It is open. A contract in it pledges the right hand of ${founder} for the fineness of the coin.
    also:
      - tone: wry
        looks:
          - at: Bed
            text: The mattress is slit and empty. This is where ${founder} kept the family savings.
  - name: Rolling Mill
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}]
    text: A horse capstan is geared to two steel rollers. A ribbon of lead hangs out of them like a tongue.
    looks:
      - at: Rollers
        text: Turned by two people, they flatten anything up to a sword hilt.
  - name: Blanching Room
    furniture: [{kind: cauldron, at: walls}]
    text: Copper pans line the walls, rimmed with blue crystals. The air tastes of sour wine.
    looks:
      - at: Crystals
        text: Boiled in water, a handful makes tarnished metal look new.
  - name: Hammermen’s Row
    size: [medium, large]
    furniture: [{kind: anvil, at: rows}]
    text: Tree stumps stand in two rows, each with a socket in the top and a stool behind.
    looks:
      - at: Stumps
        text: Each has its coiner’s privy mark, a star or an acorn, which can be found on old coins to this day.
  - name: Lock Room
    size: [small, medium]
    furniture: [{kind: wheel, at: head}]
    text: The works of one lock fill the ${head} wall, with levers as long as oars. Three keyholes are set too far apart for one person.
    looks:
      - at: Lock
        text: Its bolts are drawn and rusted. A turn’s study gives a thief a second try at the next lock in this place.
  - name: Watch Walk
    furniture: [{kind: pillar, at: walls}]
    text: Angled mirrors are fixed to pillars, so that the whole room can be seen from one worn spot.
    looks:
      - at: Mirrors
        text: Anyone on that spot cannot be surprised here. One unscrews.
    also:
      - tone: grim
        looks:
          - at: Mirrors
            text: In the last of the chain, the watchman is still standing on the spot, just behind whoever looks.
  - name: Loan Parlour
    size: [small, medium]
    furniture: [{kind: table, at: centre}]
    text: A deep armchair faces a backless stool across a desk. The pen is tied to the stool’s side.
    looks:
      - at: Desk
        text: Its forms have a flap that folds over the rate of interest during signing.
    also:
      - tone: grim
        looks:
          - at: Desk
            text: There is a pen, but no inkwell, only a pin and a small dish. The forms ask for the ages of the borrower’s children.
  - name: Hall of Standards
    adds: dry-floor
    size: [medium, large]
    furniture: [{kind: statue, at: head}]
    text: Brass studs in the floor mark out a foot, an ell and a perch. A statue of ${founder} on the ${head} wall holds level scales.
    looks:
      - at: Scales
        text: They work, and sound a note when two loads are exactly equal.
  - name: Note Press
    adds: dry-floor
    furniture: [{kind: screw-press, at: centre}]
    text: Sheets hang drying over a copperplate press, printed on one side with a maze of fine lines.
    looks:
      - at: Sheets
        text: They are unsigned, and worthless. Held to a light, each shows a swan.
    also:
      - tone: wry
        looks:
          - at: Sheets
            text: Each promises to pay the bearer, on demand, another one.
  - name: Coiners’ Refectory
    size: [medium, large]
    furniture: [{kind: table, at: rows}]
    text: Two rows of tables are laid with wooden plates and horn spoons. The tables are pegged together, without one nail.
    looks:
      - at: Tables
        text: The crew lived in for six weeks at each coinage, and carved the days along the edges.
  - name: Auditor’s Cell
    size: [small]
    furniture: [{kind: desk, at: head}]
    text: A desk on the ${head} wall is stacked with books, bristling with red threads. A lamp has blackened the wall above.
    looks:
      - at: Threads
        text: They follow one missing penny through nine years, to a theft of thousands.
    also:
      - tone: wry
        looks:
          - at: Threads
            text: They follow one missing penny through nine years. It is under the desk leg.
  - name: Decoy Vault
    furniture: [{kind: chest, at: scattered}]
    text: Chests stand open, heaped with something yellow that is flaking at the edges.
    looks:
      - at: Chests
        text: The coins are painted clay, in one lump. Lifting it pulls a cord, and a bell calls for a wandering monster check.
  - name: Secret Archive
    size: [small, medium]
    place: hidden
    furniture: [{kind: shelf, at: head}]
    text: Ledgers fill a case on the ${head} wall, bound just like those outside but far more thumbed.
    looks:
      - at: Ledgers
        text: These are the true ones. They show that the crown had borrowed everything.
  - name: Night Mint
    place: hidden
    furniture: [{kind: anvil, at: centre}]
    text: An anvil stands on a bed of felt, and the hammer beside it is wrapped in hide.
    looks:
      - at: Anvil
        text: Its die is that of a neighbouring kingdom. The order to forge it has the royal seal.
  - name: Moneyers’ Chapel
    furniture: [{kind: altar, at: head}]
    text: The altar on the ${head} wall is shaped like an anvil. Above it, a painted angel weighs a soul against a penny.
    looks:
      - at: Altar
        text: The coiner’s oath is cut on it, with a handprint worn beside the words “full weight”.

mint-anywhere:
  - name: Sounding Office
    furniture: [{kind: table, at: centre}]
    text: A slab of black glass is starred with tiny chips. Two chutes lead from it, marked TRUE and DUMB.
    looks:
      - at: Slab
        text: A good coin dropped on it rings for a count of five, and a false one clacks.
    also:
      - tone: grim
        looks:
          - at: Slab
            text: A coin dropped on it cries out, in the voice of the last person who died owning it.
  - name: Tally Store
    adds: dry-floor
    furniture: [{kind: crates, at: scattered}]
    text: Split hazel sticks are bundled by the thousand, notched for pounds and pence. They are tinder dry.
    looks:
      - at: Sticks
        text: Each is half of a debt. A bundle burns like a torch, and a spark would take the lot.
  - name: Pledge Store
    furniture: [{kind: shelf, at: head}]
    text: Spades, cradles and winter coats are racked on the ${head} side, each with a ticket.
    looks:
      - at: Tickets
        text: Most were pawned in spring for seed. A spade and a coat are still good.
    also:
      - tone: grim
        text: Ticketed jars are racked on the ${head} side. They seem to hold nothing, and are labelled A VOICE, TEN YEARS, HER NAME.
        looks:
          - at: Jars
            text: Opened, each gives one breath, which goes looking for its owner.
      - tone: wry
        looks:
          - at: Tickets
            text: The same bagpipes have been pawned forty times, always by a neighbour.
  - name: Bag Shop
    furniture: [{kind: table, at: corner}]
    text: Canvas bags hang in sizes, sewn with the seams inside. Lead seals fill a dish by the pliers.
    looks:
      - at: Bags
        text: Six are sound. The pliers seal one so that any opening shows.
  - name: Scrap Store
    furniture: [{kind: rubble, at: scattered}]
    text: Strips of base metal, punched full of round holes, lie in springy tangles.
    looks:
      - at: Strips
        text: They are sharp, and jangle. Spread across a passage, they give warning of anyone who comes.
  - name: Changers’ Row
    furniture: [{kind: bench, at: scattered}]
    text: Green-covered benches stand under boards of foreign coins, drawn life size. One bench has been broken in two.
    looks:
      - at: Bench
        text: This was done to a changer who failed. The boards will name any old coin.
    also:
      - tone: wry
        looks:
          - at: Boards
            text: By their rates, a crown changed at each bench in turn comes back as a button.
  - name: Counting Floor
    furniture: [{kind: table, at: scattered}]
    text: Trays dimpled with round hollows lie on trestles, a hundred hollows to the tray.
    looks:
      - at: Trays
        text: One shake fills a tray. With it, a thousand coins are counted in a minute.
    also:
      - tone: grim
        looks:
          - at: Trays
            text: One is full of teeth, a hundred exactly. The trays beneath it are stacked face down.
  - name: Tribute Store
    furniture: [{kind: barrels, at: scattered}]
    text: Casks and bales bear the names of villages. There is a lingering smell of wax, wool and salt fish.
    looks:
      - at: Casks
        text: One holds ${10 lb} of beeswax. Another, from the poorest parish, holds a rose.
    also:
      - tone: wry
        looks:
          - at: Casks
            text: One village, taxed a tenth of all it produced, has sent forty barrels of mud.
  - name: Goose Pen
    furniture: [{kind: cage, at: centre}]
    text: A low pen is drifted with white feathers. A ration board lists its inmates under NIGHT WATCH.
    looks:
      - at: Pen
        text: Geese were kept because they cannot be bribed. A reed call on the gate gives their alarm.
  - name: Apron Kiln
    furniture: [{kind: brazier, at: centre}]
    text: Worn-out aprons, gloves and brooms are piled by a brazier with a sieve beneath it.
    looks:
      - at: Sieve
        text: All that had touched gold was burned and sifted. One pair of gloves is still whole.
    also:
      - tone: grim
        looks:
          - at: Sieve
            text: A list gives the yield from aprons, from brooms and from “Hodge, forty years a melter”.
  - name: Ingot Beds
    text: Oblong hollows are pressed into a bank of black sand, in ranks, with channels between.
    looks:
      - at: Sand
        text: It takes a perfect mould of a key or a seal.
    also:
      - tone: grim
        text: Among rows of ingot moulds in black sand is one the shape of a person, with a channel leading to it.
        looks:
          - at: Mould
            text: It has been used. The detail shows that the model was moving.
  - name: Strongbox Yard
    furniture: [{kind: chest, at: scattered}]
    text: Iron chests lie with their lids wrenched, drilled or burned through. Each has a locksmith’s name and a time.
    looks:
      - at: Chests
        text: The bank paid thieves to test them. The best lasted two days, and only wants a hinge pin.
    also:
      - tone: wry
        looks:
          - at: Chests
            text: The one marked IMPREGNABLE is unopened. Its key and its maker’s lunch are inside.
  - name: Forgers’ Gallery
    furniture: [{kind: rack, at: head}]
    text: False coins are nailed to a board on the ${head} side, each through the head, over a name and a sentence.
    looks:
      - at: Coins
        text: A turn’s study teaches how to spot a cast one by its rim.
    also:
      - tone: wry
        looks:
          - at: Coins
            text: One forger was caught because his were better. He is listed again as chief engraver.
  - name: Porters’ Rest
    furniture: [{kind: bench, at: corner}]
    text: Padded yokes hang above a shoulder-high ledge of planks, on which loads were rested.
    looks:
      - at: Yokes
        text: With one, two people carry a chest and each keep a hand free.
  - name: Plate Breaker’s Yard
    furniture: [{kind: anvil, at: centre}]
    text: Wooden handles, glass liners and saints’ wooden cores are heaped by an anvil, stripped of their silver.
    looks:
      - at: Heap
        text: These were given up for a war. A finger bone has rolled out of one saint, and a nearby church would like it back.
  - name: Couriers’ Post
    adds: dry-floor
    furniture: [{kind: rack, at: head}]
    text: Satchels with wrist chains hang on the ${head} side, under the names of distant cities.
    looks:
      - at: Satchels
        text: One has its key, and an oiled lining that keeps papers dry under water.
    also:
      - tone: grim
        looks:
          - at: Satchels
            text: One came back by another hand. It is still locked, and so is the cuff.
  - name: Reckoning School
    furniture: [{kind: bench, at: scattered}]
    text: Bead frames lie on low benches, with heaps of leather play money.
    looks:
      - at: Frames
        text: One is set to a sum about three merchants and a leaking ship. It is small enough to carry.
    also:
      - tone: wry
        looks:
          - at: Play money
            text: One pupil has ended up with all of it, and holds notes on the benches.
  - name: Seal Store
    furniture: [{kind: shelf, at: corner}]
    text: Wax impressions hang on ribbons by the hundred, each paired with a thumbprint.
    looks:
      - at: Impressions
        text: They were kept to check depositors’ seals, and will show whether an old family’s letter is genuine.
  - name: Polishing Shop
    adds: dry-floor
    furniture: [{kind: barrels, at: centre}]
    text: A barrel is slung on a crank, and sawdust has leaked from it in a ring.
    looks:
      - at: Barrel
        text: New coins were dried in it. Turned with stones inside, it sounds like a rockfall.
  - name: Filers’ Row
    adds: dry-floor
    furniture: [{kind: table, at: scattered}]
    text: Each seat here has a tiny balance, a file and a leather bib fixed to the table.
    looks:
      - at: Bibs
        text: They caught the dust from overweight blanks. Two of the files will cut iron.
    also:
      - tone: grim
        looks:
          - at: Bibs
            text: They lace at the back, and lock. The seats have been worn by people who did not get up at night.
  - name: Debtors’ Corner
    furniture: [{kind: bench, at: head}]
    text: A bench on the ${head} side is labelled by quarter days. Hat brims have been picked to shreds beneath it.
    looks:
      - at: Bench
        text: Those who waited have scratched which clerk would grant a month. It was always the same one.
    also:
      - tone: grim
        looks:
          - at: Bench
            text: It is warm. Whoever sits feels others shift along to make room, and a voice calls a number.
  - name: Ransom Office
    furniture: [{kind: scales, at: centre}]
    text: A beam scale stands on a platform. One pan is a tray, and the other an armchair.
    looks:
      - at: Scale
        text: Captive lords were weighed here against silver. A jump on the tray flings the sitter ${10 ft}.
    also:
      - tone: wry
        looks:
          - at: Scale
            text: Letters from a ransomed duke’s family are pinned to it, urging him to take more exercise.
  - name: Trunk Store
    adds: dry-floor
    furniture: [{kind: crates, at: scattered}]
    text: Trunks are stacked under dust sheets, with labels going back two centuries.
    looks:
      - at: Trunks
        text: "They were opened long ago. One still has a wedding dress, and a note: “Until he comes home.”"
    also:
      - tone: grim
        looks:
          - at: Trunks
            text: The longest has air holes, and was left “until called for”. Nobody called.
  - name: Cupel Shop
    adds: dry-floor
    furniture: [{kind: bones, at: corner}]
    text: Burnt bones are heaped by a sieve. Little white cups, pressed from their ash, stand drying in rows.
    looks:
      - at: Cups
        text: They soak up molten lead and leave the silver. They will soak up a spilled potion just as well.
    also:
      - tone: grim
        looks:
          - at: Bones
            text: A note says that sheep will do, but that defaulters give a finer ash.
  - name: Key Cutter’s Pitch
    furniture: [{kind: table, at: corner}]
    text: Blank keys hang on hoops over a vice. A bucket is full of finished ones, each snapped in half.
    looks:
      - at: Keys
        text: The locks were changed monthly. With the blanks and file, a key can be copied in an hour.
  - name: Recoinage Store
    furniture: [{kind: barrels, at: scattered}]
    text: Bins are labelled with the names of dead kings. A few discs, worn smooth as lentils, stick in the seams.
    looks:
      - at: Discs
        text: They are tin. One bin, for a usurper, has had its label burned off.
  - name: Guards’ Pay Office
    furniture: [{kind: table, at: head}]
    text: A table on the ${head} side has a hole in it, over a hanging sleeve. Crosses fill a receipt book.
    looks:
      - at: Book
        text: The guards were paid double, and changed every month so that none learned the whole plan.
  - name: Dye Trap Store
    furniture: [{kind: crates, at: corner}]
    text: Plump money bags sit in a box, amid splashes of violet.
    looks:
      - at: Bags
        text: They were left for thieves, and hold washers. Two still burst when opened, and dye a face for a month.
    also:
      - tone: wry
        looks:
          - at: Bags
            text: Two still burst, and dye a face for a month. A portrait of the staff shows most of them violet.
  - name: Shipping Office
    furniture: [{kind: rack, at: head}]
    text: Wooden ships hang on hooks on the ${head} side, under OUT, OVERDUE and LOST. A bell hangs by the last.
    looks:
      - at: Ships
        text: Each has its cargo and last port on the keel. One wreck lies in shallow water.
    also:
      - tone: grim
        looks:
          - at: Ships
            text: Those under LOST are dripping. Each was moved there, by the dates, a week before it sailed.
  - name: Widows’ Office
    furniture: [{kind: crates, at: centre}]
    text: A plain box with a slot stands on a post, its lid worn pale. Small knitted purses hang round it.
    looks:
      - at: Box
        text: It is empty, and was never locked. Its book shows that it never came up short.

mint-motifs:
  - name: Split tallies
    answer: The keepers recorded each room’s contents on a notched stick, and an old charm keeps the count true. A stick has one notch for each full hundred gold pieces’ worth in its room, and a carried one changes as it goes.
    details:
      - text: A split hazel stick hangs by the way in, on a red string.
        at: Stick
        look: It has a notch for each 100 gp of treasure here.
      - text: Tiny fresh shavings lie under a stick wedged in a crack.
        at: Stick
        look: It recuts itself as treasure comes and goes, the party’s included.
      - text: A wooden tally has been broken and bound up with thread.
        at: Tally
        look: It still counts the treasure here, but at half its worth.
      - text: A notched rod is pictured on a tin sign, over the words CHECK ON ENTERING.
        look: The rod itself has fallen just below, and is true.
      - text: A hazel stick has put out one pale leaf, between its old scars.
        look: The scars are healed notches. Any open ones count the treasure here.
  - name: Barrow track
    answer: A brass strip guided the bullion barrows, and is stamped with crowns that point towards the deepest vault. Followed backwards, it leads to an entrance.
    details:
      - text: A brass strip runs across the ground, stamped with little crowns.
        at: Crowns
        look: Their points are towards the way deeper.
      - text: A groove with screw holes shows where a metal strip was prised up.
        look: The thieves worked from the entrance, and gave up at the deeper exit.
      - text: A tiny iron barrow lies on its side, off a yellow rail.
        look: Righted, it rolls by itself as far as the deeper exit.
      - text: A line of brass shines through the dirt, beside the words KEEP CLEAR.
        look: An ear laid on it hears anything heavy moving in the next room along.
      - text: Two brass tracks meet at a plate marked FULL and EMPTY.
        look: EMPTY is the way to the surface.
  - name: Bad penny
    tone: grim
    answer: It is always the same coin, paid to a clerk for locking his fellows in. Whoever picks it up finds it in their mouth on waking, and hears knocking behind every shut door, until someone else accepts it knowingly.
    details:
      - text: A black penny stands on its edge, squarely in the way.
        at: Penny
        look: It has a tooth mark. If left, it is ahead of the party again later.
      - text: A coin is just finishing a spin, somewhere low down.
        at: Coin
        look: It is black and bitten, and lands face up. The face has its eyes shut.
      - text: A bent nail sticks out, under the words STAY THERE. A dark coin lies below.
        look: The nail hole in it is closing, like a wound.
      - text: A lump of poured lead has split open, and a thin track leads from it through the dust.
        at: Lead
        look: The track ends at a black penny, by someone’s foot.
      - text: PLEASE TAKE IT is scratched round a small black disc, in many different hands.
        look: Each had it from the one before. Picking it up counts as accepting.
  - name: Bank charges
    tone: wry
    answer: The bank charged for everything, and its slots still work. A copper piece in any of them buys a printed ticket with one true fact about that room, and a reminder that fees may rise.
    details:
      - text: A brass slot is labelled STANDING HERE, 1 PENNY.
        look: The ticket says whether there is a trap here.
      - text: A box on a post asks a penny FOR READING THIS NOTICE.
        look: The ticket gives the number of exits, secret ones included.
      - text: A small iron hand sticks out, palm up, over the word AIR.
        look: Paid, it points to the way out. Unpaid, it drums its fingers.
      - text: A slot marked COMPLAINTS, 1 PENNY is beside one marked REFUNDS, 2 PENCE.
        look: Either ticket says whether treasure is hidden here.
      - text: A ribbon of tickets hangs from a slot, all headed OVERDUE.
        look: A penny clears the account, and the receipt names who passed last.

mint-prizes:
  - needs: captives
    name: the counting board of ${founder}
    short: the board
    story: Clerks who worked at it went home grey, while ${founder} never tired. It takes a tithe of whoever tends it.
    use: Once a day it moves up to 1d6 hit points from a willing helper to its holder.
  - needs: debt
    name: the great bond of ${founder}
    short: the bond
    story: In a famine the whole country borrowed seed corn on it, for themselves and their heirs. ${capital founder} left the date of repayment blank.
    use: Once a month, a loan freely written on it cannot be forgotten or denied.
  - needs: flood
    name: the vault plumb of ${founder}
    short: the plumb
    story: At an alarm, ${founder} had only to hang it in the well, and the vaults filled to the roof.
    use: Once a week, hung in a vessel, it fills it with fresh water, up to a barrel.
  - needs: haunting
    name: the trial plate of ${founder}
    short: the plate
    story: A sweeper was hanged for stealing it. ${capital founder} found it behind a drawer at the next audit, and entered it as a new one.
    use: It tarnishes for an hour when a false accusation is made over it.
  - needs: host
    name: the muster shilling of ${founder}
    short: the shilling
    story: ${capital founder} struck it for hiring mercenaries. Companies that have sworn on it follow its holder as long as faith is kept.
    use: A hireling who swears on it has +1 morale while paid on time.
  - needs: hunt
    name: the bailiff’s punch of ${founder}
    short: the punch
    story: It marked defaulters from afar with a red ring, and ${founder} always knew where to send for them.
    use: Once a week it marks a thing touched, and points to it for three days.
  - needs: impostor
    name: the portrait die of ${founder}
    short: the die
    story: It stamped the face of ${founder} on a million coins, and now stamps it on whoever holds it.
    use: Once a week the holder passes for the face on any coin, for a turn.
  - needs: plague
    name: the washing bowl of ${founder}
    short: the bowl
    story: Coin from plague towns was rinsed in this clay bowl, by order of ${founder}. It kept all that it washed off.
    use: Once a day it cleans a small object of poison or contagion.
  - needs: race
    name: the breeding penny of ${founder}
    short: the penny
    story: Left in the dark with other coins, it makes more. ${capital founder} worked out what that would do to the realm, and warded it.
    use: Once a week it adds 1d6 coins to the purse that holds it.
  - needs: rite
    name: the tax roll of ${founder}
    short: the roll
    story: No one whose name was chanted from it could refuse the collector. ${capital founder} used it once, and had it tied shut.
    use: Once a week, someone named from it must save against spells or hand over one coin.
  - needs: sleeper
    name: the first hammer of ${founder}
    short: the hammer
    story: Its ring carried down through the rock, and something that loves gold stirred. ${capital founder} had the coiners use felt ever after.
    use: Once a day, a tap wakes every sleeper within ${60 ft}.
  - needs: theft
    name: the surety seal of ${founder}
    short: the seal
    story: Whatever ${founder} sealed with it was safe from loss. A clerk once stamped a map of the district, and left both in a wayside shrine.
    use: Whoever returns it may seal one bag a month against damp, vermin and pickpockets.
