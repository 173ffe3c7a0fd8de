prison-founder:
  - Justiciar Maren Holt
  - Lord Aldous Crake
  - Governor Sabeth Rusk
  - Provost Ingram Sele
  - Judge Hesper Tolland
  - Chancellor Odo Varnley
  - Sheriff Gault Merrow
  - Inquisitor Lucan Threave
  - Lady Corisande Pell
  - Warden Josk Hallam
  - Magistrate Una Brack
  - Constable Rafe Dunmarrow

prison-title:
  - The Mercy of ${founder}
  - text: Guests of ${founder}
    tone: wry
  - By Order of ${founder}
  - The ${prison-epithet} ${prison-thing}
  - Beyond the ${prison-epithet} ${prison-thing}
  - Gaol of the ${prison-epithet} ${prison-thing}
  - text: Ninety-Nine Years and a Day
    tone: wry
  - The House of Forgetting
  - None Shall Be Released
  - The Turnkey’s Last Round
  - Bread, Water and Stone
  - A Sentence Without End
  - text: The Count Is One Too Many
    tone: grim

prison-epithet:
  - Rusted
  - Seventh
  - Broken
  - Iron
  - Silent
  - Last
  - Crooked
  - Cold

prison-thing:
  - Key
  - Fetter
  - Lock
  - Chain
  - Pardon
  - Oath

prison-founding:
  - text: ${founder} had sworn never to put anyone to death, and had a great many enemies. This prison was dug to keep both the oath and the peace.
    tone: wry
  - text: Believing that silence and regular hours would mend any rogue, ${founder} designed a model prison far from all bad influences. Visitors came from three kingdoms to admire it, and none asked to stay.
    tone: wry
  - text: After the rebellion there were four thousand captives and nowhere to put them. ${founder} handed them shovels, and told them to stop when there was room.
    tone: wry
  - text: ${founder} bought the right to hold the realm’s debtors and to charge them for their board. Since no one could leave owing money, the prison had to be enlarged every year.
    tone: wry
  - When the border wars ended, neither king would give up his hostages. ${capital founder} was paid by both to keep them, out of reach of any rescue.
  - Three town gaols were stormed in a single year. ${capital founder} had the fourth cut into rock, by the convicts who were to live in it.
  - ${capital founder} persuaded the crown that a felon was worth more at work than on the gallows. For sixty years the assizes of nine counties sent their convicts here.
  - text: ${capital founder} needed somewhere for people who had done nothing, but had seen something. It appears in the royal accounts as a well.
    tone: grim

prison-fall:
  - story: A locksmith serving life spent eleven years copying the warders’ keys in soup bone. On the feast day of ${founder}, while the staff were at table, every lock was opened at once. The prisoners tried their keepers, sentenced them to the same terms, and walked out.
    traces:
      - name: Ransacked ${room}
        text: Warders’ caps and broken truncheons lie trampled here, among festival streamers.
      - name: Cluttered ${room}
        text: Dozens of leg irons lie in a heap, all unlocked and none forced.
        looks:
          - at: Leg irons
            text: A key carved from bone has snapped off in one of them.
      - name: Daubed ${room}
        tone: wry
        text: WHEN THEY SIT DOWN TO THE GOOSE is scratched small on the wall. NOW is painted over it, very large.
      - name: Scratched ${room}
        text: Outlines of keys are scratched low on the wall, each redrawn many times with tiny corrections.
        looks:
          - at: Outlines
            text: They are dated across eleven years. The last has a tick beside it.
      - name: Littered ${room}
        text: Bone shavings and failed, half-carved keys have spilled from behind a loose stone.
      - name: Chalked ${room}
        tone: wry
        text: A trial is recorded on the wall in chalk. The accused are all warders, and the jury signed with numbers.
        looks:
          - at: Trial
            text: One warder was let off, “for the business with the blanket”.
      - name: Scorched ${room}
        text: The sentence books were burned here. Their iron clasps lie in the ashes, with the bones of a roast goose.
      - name: Forsaken ${room}
        built: true
        text: A skeleton in a warder’s coat lies to one side, chained by the ankle. A prisoner’s number is pinned to it.
        furniture: [{kind: bones, at: corner}]
      - name: Strewn ${room}
        tone: wry
        text: Striped smocks lie everywhere, thrown off by people who had found better clothes.
        looks:
          - at: Smocks
            text: "A note is pinned to one: “Left by the front, on the feast day. Thank the locksmith.”"
      - name: Trampled ${room}
        text: Cloth numbers lie underfoot in hundreds, torn from the smocks of people walking the same way.
      - name: Littered ${room}
        text: Sawn rivets lie thick round a block, where the oldest fetters had to be cut.
  - story: The realm that kept the prison lost a war, and its conquerors never learned that the place existed. Wages stopped, and then the food carts. Warders and prisoners waited six years for orders, sharing what they had, and at last went off together to found a village.
    traces:
      - name: Placarded ${room}
        text: Copies of a letter to the capital are pasted up in order, each asking for instructions. The last is one line long.
      - name: Inscribed ${room}
        text: A ration list is chalked here in two columns, STAFF and INMATES. Halfway down, the line between them stops.
      - name: Cultivated ${room}
        tone: wry
        built: true
        text: Dung and straw were spread here for growing food. The mushrooms have long since run wild.
        furniture: [{kind: fungus, at: scattered}]
        looks:
          - at: Mushrooms
            text: They are dull but wholesome. Labels in the straw name a warder and a poisoner as gardeners.
      - name: Stripped ${room}
        built: true
        text: Every bar and bracket that could be spared has been cut from the walls. A pattern for a ploughshare is chalked nearby.
      - name: Patched ${room}
        text: A washing line crosses overhead, hung with clothes sewn half from uniforms and half from prison stripes.
      - name: Chalk-Marked ${room}
        text: DAYS SINCE THE LAST CART heads a tally that goes right round the walls and passes two thousand.
      - name: Scribbled ${room}
        text: A child’s drawings run along the wall. They show a man with keys and a woman with a number, holding hands.
      - name: Swept ${room}
        text: The place was left tidy, with keys and fetters hung on the same nail. A label says, “No longer needed.”
      - name: Mapped ${room}
        text: "A plan of a village is drawn on the wall, with plots marked by name. Beneath it is a vote: 212 to go, 3 to wait."
  - story: A prisoner was delivered with no name, no charge and orders that no one should speak to it. Someone did. Each morning afterwards the count came out one higher and another warder was missing, until the governor walled up the prison with the keys inside.
    tone: grim
    traces:
      - name: Chalk-Marked ${room}
        text: "Morning counts are chalked on the wall. Prisoners: 300, 301, 302. Warders: 40, 39, 38."
      - name: Placarded ${room}
        text: "A standing order is nailed up: “The prisoner in the grey hood is not to be answered, whatever it asks.”"
      - name: Strewn ${room}
        text: A warder’s uniform lies flat on the floor, still buttoned, with the socks inside the boots.
      - name: Scratched ${room}
        text: I AM SERGEANT BULL, I WORK HERE is scratched on the wall many times. The later ones are less sure of the name.
      - name: Whispering ${room}
        text: A mild voice in the walls asks what time it is, once, and waits. NEVER TELL IT is chalked overhead.
      - name: Shadowed ${room}
        text: A row of hooded shadows is stained on the wall, all alike. The last one still has a warder’s cap.
      - name: Muffled ${room}
        text: Rag gags hang on nails under the words STAFF TO WEAR THESE ON DUTY.
      - name: Mortared ${room}
        built: true
        text: Hods, trowels and spilled bricks lie in heaps, left over from a great deal of hurried walling.
        furniture: [{kind: rubble, at: scattered}]
        looks:
          - at: Bricks
            text: "The governor’s order is under one: “Leave the keys. Do not count the masons.”"
      - name: Littered ${room}
        text: Loose pages of the register lie about, searched and searched again.
        looks:
          - at: Pages
            text: "The last forty entries are identical: no name, no charge, grey hood."

prison-approach:
  - text: A causeway crosses the marsh to a low, bald island of rock. The milestones along it count down to nothing.
    adds: waste
  - text: A wall ${20 ft} high encloses an acre of thistles and nothing else. Its spikes all point inward.
    adds: waste
  - text: The road ends in a worked-out quarry, overlooked by the stumps of watchtowers. Empty gibbet irons creak in the wind.
    adds: crag
  - text: Numbered stakes cover the hillside in hundreds. Below them stand the ruined huts of families who came to wait.
    adds: hillside
  - text: A path climbs between two fences, just wide enough for one. Its steps are worn only on the side for going in.
    tone: grim
    adds: hillside

prison-levels:
  - The Debtors’ Side
  - The Common Wards
  - The Turnkeys’ Round
  - The Long Sentences
  - The Silent Wing
  - The Labour Halls
  - The Felons’ Range
  - The Wards of State
  - text: The Forgotten Cells
    tone: grim

prison-hook:
  - text: A pardon has turned up behind a cabinet, ninety years late, and the law requires that it be read aloud in the ${room}. The prisoner’s descendants offer 30 gp and a side of bacon.
    tone: wry
  - A printer is publishing the verses of a poet whom ${founder} locked up, and wants a true sketch of the ${room} for the frontispiece. The fee is 40 gp and a bound copy.
  - text: The sheriff’s gaol is full, and the sheriff wonders whether the old one would serve. Inspect it as far as the ${room} and report, and one future offence will be overlooked.
    tone: wry
  - text: An old burglar wagered an inn that no one could break into the prison of ${founder}, and the other party is hiring. Chalk your names in the ${room} and swear to it, for free beds ever after.
    tone: wry
  - text: A widow’s grandfather died in the prison, swearing that he had scratched the real thief’s name in the ${room}. She offers 35 gp for a rubbing.
    thing:
      name: Accusation
      text: A name and a hiding place, cut with a nail. The name is that of the judge’s son.
      by: the widow
  - text: A locksmith will pay 40 gp for one of the keyless padlocks that ${founder} ordered. The inventory puts the last in the ${room}.
    thing:
      name: Padlock
      text: It hangs open on a staple, and has five lettered rings. They are set to MERCY.
      by: the locksmith
  - text: A turnkey’s grandson wakes each morning with fetter sores. He offers 50 gp to have the irons in the ${room} unlocked.
    tone: grim
    thing:
      name: Locked irons
      text: They stand off the ground, as if round ankles. When the pin is drawn they drop, and bare feet walk away.
      by: the turnkey’s grandson

prison-caves:
  - name: Convict Quarry
    tone: wry
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}, {kind: rubble, at: corner}]
    text: Boulders stand about, each with an ankle chain stapled to it. The gravel made from others is heaped to one side.
    looks:
      - at: Boulders
        text: One has been carved, a chip a day, into a comfortable seat.
    also:
      - looks:
          - at: Boulders
            text: Each is notched with the day’s quota. A sledgehammer lies behind the largest.
  - name: Oubliette
    size: [small, medium]
    furniture: [{kind: pit, at: centre}]
    text: A natural pot in the middle has been fitted with a grating. A bread basket hangs over it on a pulley.
    looks:
      - at: Grating
        text: The hinges are rusted solid, but one bar unscrews from below.
    also:
      - tone: grim
        text: A grating covers a natural pot, and the bread rope hangs through it. The rope is taut.
        looks:
          - at: Rope
            text: Hauled up, it comes easily. The basket holds a small heap of buttons, offered as payment.
  - name: Escapers’ Cave
    tone: wry
    size: [small, medium]
    furniture: [{kind: rubble, at: head}]
    text: Spoil is banked against the ${head} side, below a burrow ${6 ft} long. Worn-out spoons are stuck in the heap like flowers.
    looks:
      - at: Burrow
        text: At its blind end is scratched, “Wrong way. Sorry, lads.”
    also:
      - text: Spoil is banked on the ${head} side, below a burrow ${6 ft} long. Spoons worn down to the handle lie in it.
        looks:
          - at: Burrow
            text: It ends at solid granite. A person can hide there, feet outward.
  - name: Hanging Cages
    size: [medium, large]
    furniture: [{kind: cage, at: scattered}]
    text: Man-shaped cages dangle from spikes in the rock, at different heights. All are empty, and they turn slowly.
    looks:
      - at: Cages
        text: One lowers on a chain, and will hoist a person ${10 ft} off the ground.
    also:
      - tone: grim
        looks:
          - at: Cages
            text: The smallest was adjusted with a screw, a little each year, and not to make it larger.
  - name: Fever Cave
    tone: wry
    furniture: [{kind: bed, at: scattered}]
    text: Straw pallets lie far apart on the bare rock. A long-handled shovel was used to pass food to them.
    looks:
      - at: Pallets
        text: Inside one is a pot of red paint, with a brush just right for spots.
    also:
      - looks:
          - at: Pallets
            text: A prisoner nursed the rest, and scratched by each pallet a message to be taken home.
  - name: Numbered Graves
    adds: dry-floor
    tone: wry
    size: [medium, large]
    furniture: [{kind: rubble, at: scattered}]
    text: Mounds of loose stone cover the ground, each with a number tile and a length of chain running into it.
    looks:
      - at: Number tile
        text: Each gives a release date too. Some sentences still have years to run.
    also:
      - looks:
          - at: Number tile
            text: The dead man’s own name has been added on the back of each, by a friend.
  - name: Ducking Pool
    furniture: [{kind: pool, at: centre}]
    text: A pole with a seat on its end is pivoted over a natural pool in the middle. A sandglass is tied to the handle.
    looks:
      - at: Sandglass
        text: It should run for a minute, but someone has let out half the sand.
    also:
      - tone: grim
        looks:
          - at: Sandglass
            text: Its neck has been stopped with wax. The seat is at the bottom of the pool.
  - name: Painted Sky
    adds: dry-floor
    furniture: [{kind: boulder, at: centre}]
    text: A sun and clouds are daubed overhead in lime and brick dust. A boulder beneath is polished by people lying on it.
    looks:
      - at: Boulder
        text: A rota is scratched on its side, giving each prisoner a quarter of an hour of summer.
  - name: Dark Hole
    size: [small, medium]
    text: An ankle ring is leaded into the rock. Around it, as far as a chain would reach, every surface is polished by hands.
    looks:
      - at: Ring
        text: A button lies by it. The prisoner threw it and hunted for it, to pass the dark.
    also:
      - tone: grim
        looks:
          - at: Polish
            text: There is a second polished patch, just beyond the chain’s reach, where something sat facing him.
  - name: Chain Gang’s Spring
    furniture: [{kind: pool, at: centre}]
    text: Twelve pairs of knee hollows edge a pool, one chain’s length apart.
    looks:
      - at: Pool
        text: The water is good. A file lies on the bottom, under the seventh place.
  - name: Saltpetre Scrape
    furniture: [{kind: barrels, at: corner}]
    text: White bloom furs the rock, above the height that a chained arm could scrape. Numbered tubs stand below.
    looks:
      - at: Bloom
        text: A handful makes a fire flare violet for a round.
  - name: Runaway’s Ledge
    furniture: [{kind: bed, at: corner}]
    text: A nest of prison blankets is tucked behind a fold of rock, among heaps of snail shells.
    looks:
      - at: Nest
        text: Its owner hid here for two years. A cord knotted with the hours of the warders’ rounds lies in it.

prison-rooms:
  - name: Receiving Room
    adds: dry-floor
    size: [small, medium]
    place: entrance
    furniture: [{kind: desk, at: head}]
    text: A tall desk stands against the ${head} wall, beside a painted scale of heights. Two footprints are outlined before it.
    looks:
      - at: Desk
        text: It holds number stamps, an ink pad and blank forms of committal, already signed.
    also:
      - tone: grim
        looks:
          - at: Desk
            text: A form lies ready for each of the party, with height and hair correctly given.
  - name: Visiting Hall
    size: [medium, large]
    place: entrance
    furniture: [{kind: cage, at: centre}, {kind: bench, at: walls}]
    text: An iron cage stands in the middle, where the prisoner sat. Benches for families line the walls, just beyond arm’s reach.
    looks:
      - at: Cage
        text: One bar is worn bright, where fingertips could meet after all if both people stretched.
  - name: Shearing Room
    tone: wry
    size: [small, medium]
    place: entrance
    furniture: [{kind: throne, at: centre}, {kind: barrels, at: corner}]
    text: A barber’s chair with wrist straps is bolted down in the middle. Tubs of cropped hair stand to one side.
    looks:
      - at: Tubs
        text: The hair is sorted by colour for the wigmaker. There is enough for several false beards.
    also:
      - looks:
          - at: Tubs
            text: The hair was sold to a wigmaker. The shears lie in one tub, and are still sharp.
  - name: Turnkey’s Lodge
    tone: wry
    size: [small]
    place: entrance
    furniture: [{kind: rack, at: head}]
    text: A key board covers the ${head} wall, with the outline of a key painted behind every empty hook.
    looks:
      - at: Key board
        text: "Fees are listed down the edge: for lighter irons, for a candle, for looking the other way."
    also:
      - looks:
          - at: Key board
            text: The outlines are exact, and labelled by ward. Each was signed out at dusk and in at dawn.
  - name: Muster Hall
    adds: dry-floor
    tone: wry
    size: [medium, large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: dais, at: head}]
    text: Numbers are painted on the floor between two rows of pillars, one to a standing place. A rostrum juts from the ${head} wall.
    looks:
      - at: Rostrum
        text: A straw dummy in prison stripes is stuffed beneath it. It answered roll call for two years.
    also:
      - looks:
          - at: Rostrum
            text: A voice from it carries to every number. The roll is still chained there.
  - name: Property Store
    size: [medium, large]
    place: entrance
    furniture: [{kind: shelf, at: rows}]
    text: Shelves in two rows hold parcels of street clothes, each tied with string and tagged for its owner’s release.
    looks:
      - at: Parcels
        text: A turn’s search turns up an outfit for any trade, a century out of fashion.
    also:
      - tone: grim
        looks:
          - at: Parcels
            text: Each has a buyer’s name on the back of the tag, dated the day that its owner came in.
  - name: Condemned Cell
    tone: wry
    size: [small]
    place: deep
    furniture: [{kind: bed, at: head}]
    text: The cot on the ${head} wall has a real mattress. A bill of fare hangs over it, with one dish to be ticked.
    looks:
      - at: Cot
        text: "Scratched beside the pillow: “Ask for strawberries. They must wait until June.”"
    also:
      - looks:
          - at: Cot
            text: Each occupant scratched a line of advice for the next. The last is “Sleep if you can.”
      - tone: grim
        text: The cot on the ${head} wall faces a clock dial, painted at five to six. The plaster round its minute hand is clawed away.
        looks:
          - at: Dial
            text: Whenever nobody is watching, the hand is a little nearer the hour. It never arrives.
  - name: Gallows Hall
    tone: wry
    size: [medium, large]
    place: deep
    furniture: [{kind: gallows, at: centre}, {kind: pillar, at: rows}]
    text: A scaffold stands between two rows of pillars, with a sandbag hanging from its beam. A table of weights is nailed to the post.
    looks:
      - at: Scaffold
        text: The rope is still good for ${20 ft}. It has only ever been used on the sandbag.
    also:
      - looks:
          - at: Scaffold
            text: The rope is good for ${20 ft}. A lever drops the trap, with a bang heard in the next rooms.
      - tone: grim
        looks:
          - at: Scaffold
            text: One name is entered in the hangman’s book on nine mornings running. The last entry says, “Asked us to try a longer rope.”
  - name: Giant’s Cell
    size: [large]
    place: deep
    furniture: [{kind: circle, at: centre}, {kind: pillar, at: rows}]
    text: Chains as thick as a thigh run from two rows of pillars to a ring in the middle. The collar would fit round a cartwheel.
    looks:
      - at: Collar
        text: It is still locked, and padded inside with dozens of prison blankets, neatly stitched.
  - name: State Apartment
    tone: wry
    size: [medium]
    place: deep
    furniture: [{kind: bed, at: head}, {kind: table, at: corner}]
    text: A curtained bed stands against the ${head} wall, and a writing table to one side. A window with a view is painted on the plaster.
    looks:
      - at: Table
        text: It holds forty drafts of an abdication, each with a deliberate spelling mistake.
    also:
      - looks:
          - at: Table
            text: It holds a deed of abdication, unsigned, and a pen for every year that it was offered.
  - name: Question Room
    size: [small, medium]
    place: deep
    furniture: [{kind: rack, at: centre}, {kind: table, at: corner}]
    text: A stretching frame stands in the middle, its ropes slack. A clerk’s desk is set to one side, facing away.
    looks:
      - at: Desk
        text: The confessions in it are already written out, with gaps left for names.
    also:
      - tone: grim
        looks:
          - at: Desk
            text: The record of one session runs to ninety pages. The clerk notes on page six that the prisoner has died, and the answers go on.
  - name: Wizard’s Cell
    size: [small, medium]
    place: deep
    furniture: [{kind: cage, at: centre}]
    text: A lead-sheathed cage stands in the middle, on glass feet. Iron mittens and a leather gag hang from it.
    looks:
      - at: Mittens
        text: They lock with a pin, and stop the wearer making any gesture at all.
  - name: Silent Ward
    size: [medium, large]
    place: deep
    furniture: [{kind: cage, at: rows}]
    text: Felt-lined cages stand in two rows, set so that none can see another. A single pipe runs through them all.
    looks:
      - at: Pipe
        text: An alphabet of taps is scratched along it, five letters by five, and easily learned.
    also:
      - tone: grim
        looks:
          - at: Pipe
            text: "Tap on it, and the reply comes at once from the last cage: HOW LONG HAS IT BEEN. That cage is welded shut, and bare."
  - name: Eavesdropping Room
    tone: wry
    size: [small]
    place: hidden
    furniture: [{kind: bench, at: corner}]
    text: Tin tubes sprout from the walls, each ending in a numbered earpiece. A padded bench stands to one side.
    looks:
      - at: Bench
        text: The spy’s notes lie under it. They follow one prisoner’s long bedtime story, and beg for the ending.
    also:
      - looks:
          - at: Bench
            text: The spy’s notes lie under it. Only one tube is still clear, and it brings the sounds of the nearest room.
  - name: Forgers’ Nook
    size: [small, medium]
    place: hidden
    furniture: [{kind: desk, at: corner}]
    text: A plank desk is wedged to one side. On it are pens made from fish bones and seals carved from boot heels.
    looks:
      - at: Seals
        text: One is a fair copy of the seal of ${founder}, and would pass in poor light.
  - name: Convicts’ Tavern
    adds: dry-floor
    place: hidden
    furniture: [{kind: cauldron, at: head}, {kind: barrels, at: scattered}]
    text: A still made from a laundry copper squats against the ${head} wall. Upturned slop tubs stand about as seats.
    looks:
      - at: Still
        text: A pint of turnip spirit remains, which burns as well as lamp oil.
  - name: Unlisted Cell
    size: [small, medium]
    place: hidden
    furniture: [{kind: bed, at: head}]
    text: A cot on the ${head} wall is made up with monogrammed sheets. A velvet mask with a lock lies on the pillow.
    looks:
      - at: Sheets
        text: The monogram is that of ${founder}, who was supposedly in charge at the time.
  - name: Common Ward
    size: [medium, large]
    furniture: [{kind: bed, at: rows}]
    text: Sleeping boards slope in two rows. One long chain runs through a ring at the foot of each.
    looks:
      - at: Chain
        text: It is ${40 ft} long and held by a single pin, out of any sleeper’s reach.
    also:
      - tone: grim
        looks:
          - at: Chain
            text: It has one more ankle ring than there are boards, and that ring is the most worn.
  - name: Treadmill Hall
    size: [medium, large]
    furniture: [{kind: wheel, at: centre}, {kind: pillar, at: rows}]
    text: A stepped drum, wide enough for twenty, is slung between two rows of pillars. Screens kept each climber from the next.
    looks:
      - at: Drum
        text: Its axle drives nothing but a brake, which a warder could tighten by a screw.
  - name: Oakum Room
    size: [medium, large]
    furniture: [{kind: bench, at: rows}, {kind: crates, at: head}]
    text: Benches stand in two rows, with a spike at every place. Bins of tarred rope ends stand against the ${head} wall.
    looks:
      - at: Bins
        text: The picked fibre catches from a single spark, and will caulk a boat or a barrel.
  - name: Fetter Forge
    tone: wry
    size: [small, medium]
    furniture: [{kind: anvil, at: centre}, {kind: rack, at: walls}]
    text: The anvil in the middle has an ankle rest beside it. Irons hang on racks along the walls, from ogre size down to halfling.
    looks:
      - at: Anvil
        text: Its punch and hammer will strike off any riveted fetter in a minute.
    also:
      - text: The anvil has an ankle rest beside it. Irons hang on the racks in order of weight, each stamped with a term of years.
        looks:
          - at: Anvil
            text: Its punch and hammer will strike off any riveted fetter in a minute.
  - name: Exercise Yard
    tone: wry
    size: [large]
    furniture: [{kind: circle, at: centre}, {kind: pillar, at: rows}]
    text: A ring is worn into the paving between two rows of pillars. A rope lies along it, knotted at every fifth pace.
    looks:
      - at: Ring
        text: A loose cobble on its edge hid messages. The last says, “Same again tomorrow?”
    also:
      - looks:
          - at: Ring
            text: A loose cobble on its edge hid messages. The last gives the name of an informer.
  - name: Watch Hall
    tone: wry
    size: [large]
    furniture: [{kind: dais, at: centre}, {kind: cage, at: walls}]
    text: Cages line the walls, all facing a shuttered watch box on a platform in the middle. A capped head shows behind the slats.
    looks:
      - at: Watch box
        text: The head is a wooden one on a stick. The seat has never been sat on.
    also:
      - looks:
          - at: Watch box
            text: The head is a wooden decoy. Someone inside sees the whole hall without being seen.
      - tone: grim
        looks:
          - at: Watch box
            text: It has no door, and was built round its chair. The slats tilt to follow whoever moves.
  - name: Penitents’ Chapel
    size: [medium, large]
    furniture: [{kind: bench, at: rows}, {kind: altar, at: head}]
    text: Pews in two rows are boxed into single seats, like upright coffins. Each can see only the altar on the ${head} wall.
    looks:
      - at: Pews
        text: New words to the hymns are scratched inside, for passing news while singing.
  - name: Gruel Hall
    size: [medium, large]
    furniture: [{kind: table, at: rows}, {kind: cauldron, at: head}]
    text: Bowls are carved straight into two rows of tables. A cauldron stands against the ${head} wall, with a paddle upright in it.
    looks:
      - at: Cauldron
        text: The recipe is cast on its side. The quantity of oats has twice been filed down.
    also:
      - tone: grim
        looks:
          - at: Cauldron
            text: The cook’s slate shows oats falling week by week. Meat appears on the days after the count goes down.
  - name: Debtors’ Ward
    tone: wry
    size: [medium, large]
    furniture: [{kind: bed, at: walls}, {kind: table, at: centre}]
    text: Cots along the walls are screened with patched finery. On a table in the middle lie cards and a begging box on a pole.
    looks:
      - at: Table
        text: Gambling debts are chalked on it. One inmate was owed more than the kingdom is worth.
    also:
      - looks:
          - at: Table
            text: Each inmate’s debt is chalked on it, with the board and lodging added weekly. The pole is ${10 ft} long.
  - name: Assize Room
    tone: wry
    size: [medium, large]
    furniture: [{kind: throne, at: head}, {kind: cage, at: centre}, {kind: bench, at: walls}]
    text: A judge’s chair on the ${head} wall looks down on a spiked dock in the middle. Jury benches line the walls.
    looks:
      - at: Chair
        text: A die is tucked under the cushion, with terms of years in place of spots.
    also:
      - looks:
          - at: Chair
            text: A black cap and a sandglass lie under it. Each defence was allowed three minutes.
  - name: Warders’ Mess
    size: [medium]
    furniture: [{kind: table, at: centre}, {kind: rack, at: walls}]
    text: Truncheons hang in racks around a table ringed with mug stains. Felt overshoes are lined up underneath.
    looks:
      - at: Overshoes
        text: They silence even nailed boots, but wear through in a day.
  - name: Crank Cell
    tone: wry
    size: [small]
    furniture: [{kind: wheel, at: head}]
    text: An iron crank juts from a drum on the ${head} wall. A dial above it is marked BREAKFAST, DINNER and SUPPER.
    looks:
      - at: Crank
        text: After two thousand turns a flap opens and drops out a very old biscuit.
    also:
      - looks:
          - at: Crank
            text: Two thousand turns earned each meal. The handle unpins, and makes a fair crowbar.
  - name: Bloodhound Kennels
    size: [small, medium]
    furniture: [{kind: cage, at: walls}]
    text: Empty kennels line the walls. Above them hang hundreds of numbered rags, one cut from each prisoner’s shirt.
    looks:
      - at: Rags
        text: Behind them is a warder’s confiscated prize, a pouch of pepper that will baffle any nose.
  - name: Pillory Room
    tone: wry
    furniture: [{kind: rack, at: centre}]
    text: A pillory for three stands in the middle. Placards on strings hang from it, each naming an offence.
    looks:
      - at: Placards
        text: They include WHISTLING, LOOKING HOPEFUL and ASKING THE DATE.
      - at: Pillory
        text: It still shuts with a peg, and will hold anything of human size.
    also:
      - looks:
          - at: Placards
            text: They read THEFT OF BREAD, STRIKING A WARDER and ESCAPE.
          - at: Pillory
            text: It shuts with a peg, and holds anything of human size.
  - name: Governor’s Office
    tone: wry
    size: [small, medium]
    furniture: [{kind: desk, at: head}, {kind: shelf, at: walls}]
    text: A broad desk stands against the ${head} wall. Shelves around it are packed with petitions for mercy, in date order.
    looks:
      - at: Petitions
        text: None has been opened. A bundle of them props up one leg of the desk.
    also:
      - looks:
          - at: Petitions
            text: One mother wrote every month for nineteen years. Her last letter is marked “Granted”, and was never sent on.
  - name: Contraband Museum
    tone: wry
    size: [small, medium]
    furniture: [{kind: shelf, at: walls}]
    text: Shelves along the walls display things taken from prisoners, each with a neat card giving the date and the hiding place.
    looks:
      - at: Shelves
        text: They offer a file baked in a loaf, a soap dagger and ${30 ft} of rope plaited from hair.
    also:
      - looks:
          - at: Shelves
            text: A hollow boot heel, a saw made from a corset rib and ${30 ft} of blanket rope are still of use.
  - name: Convict Laundry
    size: [medium, large]
    furniture: [{kind: cauldron, at: rows}, {kind: wheel, at: head}]
    text: Boiling coppers stand in two rows, and a great mangle against the ${head} wall. Striped smocks hang overhead like bunting.
    looks:
      - at: Mangle
        text: Its rollers still turn, and will flatten anything up to a helmet.
  - name: Astronomer’s Cell
    size: [small]
    furniture: [{kind: bed, at: corner}]
    text: Calculations cover the walls, scratched with a nail by someone who could not see the sky. A cot stands to one side.
    looks:
      - at: Calculations
        text: They predict every eclipse for three hundred years, correctly so far.
  - name: Sack Shop
    tone: wry
    size: [medium, large]
    furniture: [{kind: table, at: walls}, {kind: crates, at: centre}]
    text: Sewing tables line the walls, their needles tethered by wire. A crate of finished sacks stands in the middle.
    looks:
      - at: Sacks
        text: A dozen are sound. One, addressed to the docks, has air holes and a drawstring on the inside.
    also:
      - looks:
          - at: Sacks
            text: A dozen are sound. Each has its maker’s number stitched in the hem.
  - name: Delousing Bath
    size: [medium, large]
    furniture: [{kind: pool, at: centre}]
    text: A sunken trough in the middle is crusted with yellow. A beam across it forced each bather to duck right under.
    looks:
      - at: Trough
        text: The crust is sulphur and lye. A handful thrown on a fire makes a choking smoke.
  - name: Hall of Statutes
    tone: wry
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: head}]
    text: Rules are carved from top to bottom of two rows of pillars. A statue of Justice on the ${head} wall holds keys instead of scales.
    looks:
      - at: Rules
        text: Number 412 frees any prisoner who can recite the other 411. It is carved very high up.
    also:
      - looks:
          - at: Rules
            text: Each gives its penalty in days of darkness. Those at hand height have been rubbed away.

prison-site:
  - the Old Gaol
  - Fetter Hill
  - the Black Wards
  - Turnkey’s Rock
  - Longsentence
  - the King’s Lock

prison-anywhere:
  - name: Search Post
    furniture: [{kind: table, at: corner}]
    text: Two handprints are painted high up, far apart. Slit shoes and broken loaves cover a trestle.
    looks:
      - at: Trestle
        text: The searchers missed a lockpick, pressed into the edge of their own table.
  - name: Shot Yard
    text: Iron balls are piled in a pyramid, and a trodden track leads to the marks of another.
    looks:
      - at: Balls
        text: Convicts carried them from pile to pile all day. Each weighs ${30 lb}, and the bottom one frees the rest.
    also:
      - tone: wry
        looks:
          - at: Balls
            text: One is painted cork. It is far more worn than the rest.
  - name: Bread Counter
    furniture: [{kind: scales, at: head}]
    text: Scales are chained to a counter on the ${head} side. Threads for dividing a loaf hang from its edge.
    looks:
      - at: Scales
        text: A lump of wax under one pan cheated every prisoner of an ounce.
  - name: Branding Place
    furniture: [{kind: brazier, at: centre}]
    text: Irons lean in a brazier, each ending in a backward letter. A board beside it is covered with trial burns.
    looks:
      - at: Irons
        text: They are T for thief, F for forger and R for runaway. Old people nearby still know the marks.
    also:
      - tone: grim
        looks:
          - at: Irons
            text: One is a sign that nobody can read. Its trial burn is still spreading through the board.
  - name: Transport Pen
    furniture: [{kind: cage, at: centre}]
    text: Bundles are heaped in a pen of iron hurdles, labelled for a port. Neck collars lie paired on a long chain.
    looks:
      - at: Chain
        text: It is ${30 ft} long. The bundles hold seeds, saved for the far shore.
  - name: Lifers’ Corner
    adds: dry-floor
    furniture: [{kind: bench, at: scattered}]
    text: Each seat here has been worn to fit one person. A chess game is set out in pieces of hardened bread.
    looks:
      - at: Game
        text: Moves were made once a week, and are scratched alongside. White can win in two.
    also:
      - tone: wry
        looks:
          - at: Game
            text: Black has lost his queen, and a note accuses White of eating her.
  - name: Flogging Yard
    adds: dry-floor
    furniture: [{kind: post, at: centre}]
    text: A post has wrist irons at three heights. A drum and a counting frame stand ready by it.
    looks:
      - at: Frame
        text: Its beads counted the strokes. Some kind hand has glued ten of them to the finished side.
    also:
      - tone: grim
        looks:
          - at: Frame
            text: It stands at 212 of 500. While anyone is here, a bead slides across each minute.
  - name: Letter Office
    furniture: [{kind: table, at: corner}]
    text: Letters hang from a line, cut so full of holes that they look like lace. A basket holds the pieces.
    looks:
      - at: Basket
        text: It is all place names, dates and the word “innocent”.
    also:
      - tone: wry
        looks:
          - at: Basket
            text: The censor has pasted the best bits into a love letter of his own.
  - name: Straw Plaiters’ Ward
    adds: dry-floor
    furniture: [{kind: table, at: scattered}]
    text: Boxes, hats and a model warship stand half finished, all made from bed straw and soup bone.
    looks:
      - at: Warship
        text: It is too frail to move. Its rigging is the maker’s hair, going from brown to white.
  - name: Mothers’ Ward
    furniture: [{kind: bed, at: scattered}]
    text: Cradles made from slop tubs stand by the pallets. Heights are marked on a post, and stop at about seven years.
    looks:
      - at: Post
        text: At that age children were sent out. The address of each is scratched by the last mark.
    also:
      - tone: grim
        text: Small wooden dolls lie in rows by the pallets, each with a little chain of plaited straw.
        looks:
          - at: Dolls
            text: The children born here had seen no other kind of person. One doll has keys, and pins in its eyes.
  - name: Alarm Post
    furniture: [{kind: rack, at: head}]
    text: An iron triangle hangs on the ${head} side, over a rack of long poles with forked, sprung heads.
    looks:
      - at: Poles
        text: One is sound, and holds a person by the neck at ${6 ft}. The triangle calls for a wandering monster check.
  - name: Airing Ground
    text: A white line runs round, one pace in from the edge. The ground beyond it is unworn, and chipped by crossbow bolts.
    looks:
      - at: Line
        text: Prisoners who crossed were shot. A rag ball still lies a hand’s breadth over.
    also:
      - tone: grim
        looks:
          - at: Line
            text: Whoever steps over it hears a crossbow being wound, close behind. Nothing more happens.
  - name: Convict School
    adds: dry-floor
    furniture: [{kind: bench, at: scattered}]
    text: Benches face an alphabet drawn in soot. Trays of sand served for slates.
    looks:
      - at: Trays
        text: One holds the start of an appeal, with the spelling corrected by another finger.
    also:
      - tone: wry
        looks:
          - at: Alphabet
            text: A is for Alibi, B is for Bail, and C is for Can’t Remember.
  - name: Slop Station
    furniture: [{kind: barrels, at: scattered}]
    text: Lidded buckets are ranked by cell number, with yokes for carrying them. They smell of lime.
    looks:
      - at: Buckets
        text: One has a false bottom, and carried notes between the wards.
  - name: Hood Store
    furniture: [{kind: rack, at: head}]
    text: Cloth hoods with long peaks hang on the ${head} side, each with a brass number.
    looks:
      - at: Hoods
        text: They were worn outside the cell, so that no prisoner knew another. A wearer sees only feet.
    also:
      - tone: grim
        text: Numbered hoods hang on the ${head} side. All are flat but one, which has a nose and a chin.
        looks:
          - at: Hood
            text: It collapses at a touch, with a long breath out.
  - name: Ward King’s Court
    furniture: [{kind: throne, at: head}]
    text: A seat built from nine mattresses rises on the ${head} side. Boots taken from newcomers are lined up before it.
    looks:
      - at: Boots
        text: There is a pair to fit anyone. A cosh is hidden in the mattresses.
    also:
      - tone: wry
        looks:
          - at: Seat
            text: A notice gives the hours at which the governor may call.
  - name: Rasp House
    adds: dry-floor
    furniture: [{kind: table, at: centre}]
    text: Red dust coats everything. A log of dyewood lies on a trestle, under a two-man rasp with wrist chains.
    looks:
      - at: Dust
        text: Wetted, it stains skin and cloth the colour of blood for a week.
  - name: Likeness Office
    furniture: [{kind: table, at: corner}]
    text: Calipers lie on a table, below hundreds of paper profiles strung on wires.
    looks:
      - at: Profiles
        text: Each lists scars and trade. The one marked AT LARGE has a notched ear, and would be very old now.
    also:
      - tone: wry
        looks:
          - at: Profiles
            text: The artist could only do one nose, and it led to many arrests.
  - name: Hostages’ Lodging
    furniture: [{kind: bed, at: scattered}]
    text: Good beds are set well apart, each under a different family’s shield. Schoolbooks lie by the smallest.
    looks:
      - at: Shields
        text: The families still rule nearby. A slip behind each names the treaty that its sleeper stood for.
    also:
      - tone: grim
        looks:
          - at: Shields
            text: One has been turned to face the other way. The bed under it is stripped, and the lesson stops in mid-sum.
  - name: Tally Gallery
    text: Strokes in bundles of five cover every surface within reach, in hundreds of hands.
    looks:
      - at: Strokes
        text: The longest run is thirty-one years, and ends in a drawing of an open gate.
    also:
      - tone: grim
        looks:
          - at: Strokes
            text: One run, all in the same hand, comes to a hundred and sixty years. There is fresh dust under the last.
  - name: Hangman’s Store
    furniture: [{kind: crates, at: corner}]
    text: Ropes hang from above with weights on, to take the stretch out. A box of white caps stands open.
    looks:
      - at: Ropes
        text: Three are sound, each ${15 ft} long and greased to run quietly.
    also:
      - tone: wry
        looks:
          - at: Box
            text: It also holds rope cut into inches, ticketed as lucky. There is far more than was ever used.
  - name: Tattooist’s Pitch
    furniture: [{kind: bench, at: corner}]
    text: Swallows, keys and broken chains are drawn in soot above a bench, each priced in bread.
    looks:
      - at: Drawings
        text: They are a code of crimes and terms. Old thieves trust anyone who wears the swallow.
  - name: Pump Gang’s Station
    furniture: [{kind: wheel, at: centre}]
    text: A pump beam has handles for ten, with a shackle at each. A painted gauge ends at the word DROWN.
    looks:
      - at: Pump
        text: Its pipe is cut. Worked, it only bellows, loudly enough to hear two rooms away.
  - name: Release Desk
    furniture: [{kind: desk, at: head}]
    text: A desk on the ${head} side holds a stack of paper bags and a pair of smoked spectacles.
    looks:
      - at: Bags
        text: Each held a loaf and a road pass. The spectacles were lent for the first sight of the sun.
  - name: Sand Walk
    text: Fine sand is spread from edge to edge, and a wide rake hangs by the way in.
    looks:
      - at: Sand
        text: Warders raked it nightly to show footprints. It records whatever has crossed since, and can be raked again.
    also:
      - tone: grim
        looks:
          - at: Sand
            text: Once the party has crossed, it shows one more set of prints than they made, short-stepped as if hobbled.
  - name: Trusty’s Booth
    furniture: [{kind: shelf, at: corner}]
    text: Candle ends, twists of salt and single playing cards are set out for sale behind a net.
    looks:
      - at: Stock
        text: Six candle ends are left. The slate shows that half the warders were in debt here.
  - name: Plotters’ Corner
    furniture: [{kind: bench, at: corner}]
    text: A blanket hangs as a screen. Behind it a maze has been laid out in straws, with pebbles at the crossings.
    looks:
      - at: Straws
        text: It is a plan of the rooms next to this one, and is right. Pebbles are sentries.
  - name: Heretics’ Ward
    furniture: [{kind: altar, at: corner}]
    text: A tiny altar has been built of spoons and crusts. Close writing spreads outward from it in every direction.
    looks:
      - at: Writing
        text: It is a banned scripture, set down from memory by forty people, a chapter each.
  - name: Standing Cells
    furniture: [{kind: cage, at: walls}]
    text: Upright cages, no wider than a pair of shoulders, are fixed all round. Each has a slate for the hours.
    looks:
      - at: Cages
        text: They latch from outside, and one would keep a captive safely.
    also:
      - tone: grim
        looks:
          - at: Slates
            text: Most say 6 or 12. One says UNTIL I RETURN, and the shoes are still in that cage.
  - name: Parcel Counter
    adds: dry-floor
    furniture: [{kind: baskets, at: corner}]
    text: Baskets from home are piled up, every cake and cheese in them run through with a skewer.
    looks:
      - at: Baskets
        text: The food is dust. A knitted scarf unravels into ${50 ft} of very strong twine.
    also:
      - tone: wry
        looks:
          - at: Baskets
            text: One holds a large file, with a very small cake hidden in its handle.

prison-motifs:
  - name: Tapping pipe
    answer: One lead pipe runs through the whole prison, and the inmates talked along it. A tap on it is heard in every room where it shows, so that a split party can signal, or draw a listener away.
    details:
      - text: A lead pipe passes at ankle height, dented all over in one spot.
        look: A tap here sounds wherever else the pipe shows.
      - text: A spoon hangs by a thread from a bend of grey pipe.
        at: Spoon
        look: It was the knocker, and shivers when the pipe is struck elsewhere.
      - text: Letters are scratched in a square beside a length of pipe.
        look: "This is the code: tap the row, then the column. It takes a turn to learn."
      - text: Warders have lagged a pipe with sacking, and someone has picked a hole in it.
        look: An ear at the hole hears any fight near the pipe.
      - text: GOOD NIGHT ALL is cut above a stub of lead pipe.
        at: Greeting
        look: It was tapped from here each evening. The pipe still carries.
  - name: Swallows
    answer: The only prisoner who ever escaped unaided came back to mark the way for others. Each swallow flies towards the exit that leads soonest to the surface.
    details:
      - text: A swallow the size of a thumbnail is scratched at knee height.
        at: Swallow
        look: Its beak points to the shortest way out.
      - text: A fork-tailed bird has been smoked overhead with a candle.
        at: Bird
        look: It flies towards the surface.
      - text: A patch of official whitewash has a bird’s shape showing through.
        look: The warders hid it, but it still points the way out.
      - text: A bird of folded tin is wedged in a crack.
        at: Bird
        look: As found, it faces the way out. NOT FAR NOW is pricked on its wing.
      - text: Blue threads from a blanket are stuck up in the outline of two wings.
        look: The longer wing is on the side of the way out.
  - name: Number 41
    tone: grim
    answer: Prisoner 41 was left off the roll by mistake, and so was never fed or freed. It follows the party, one room behind, until someone calls its number and says “Released”.
    details:
      - text: Numbers are painted in a row, and go from 40 to 42. The gap is greasy with fingermarks.
        look: Anyone who says the missing number hears “Here”, from behind.
      - text: A bowl stamped 41 has been set out, scraped so thin that light shows through.
        look: Food left in it is gone when next seen.
      - text: A chain drags somewhere back the way you came, and stops a moment late.
        at: Chain
        look: There is nothing there but a scrape in the dust.
      - text: I AM STILL IN HERE is scratched very low down, and signed with two figures.
        at: Figures
        look: They are 4 and 1. Under it is “Call me and say I may go.”
      - text: A belt lies coiled here, with new holes bored almost all the way to the buckle.
        at: Belt
        look: It is stamped 41. Whoever takes it feels it gently tugged.
  - name: Escape attempts
    tone: wry
    answer: Dob Finch tried to escape sixty times during a sentence of three weeks, and so served forty years. Each attempt is marked by an official plaque, and has left something useful behind.
    details:
      - text: A plaque reading FINCH, ATTEMPT 9 is fixed over a hole a foot deep.
        look: A good trowel is at the bottom.
      - text: Wings made of two blankets hang under a plaque marked ATTEMPT 23.
        at: Wings
        look: They do not fly, but the frame yields two light poles.
      - text: A bishop’s mitre, made of gruel paste, is labelled FINCH AGAIN.
        look: The beard that goes with it is convincing at ten paces.
      - text: "A rope of socks dangles from above, by a plaque: ATTEMPT 37 (INDOORS)."
        at: Rope
        look: It is ${20 ft} long and bears one person.
      - text: A cloth painted to look like stone has two eyeholes and a numbered plaque.
        at: Cloth
        look: It hides someone who keeps still. Finch sneezed.
