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
  - Guests of ${founder}
  - By Order of ${founder}
  - The ${prison-epithet} ${prison-thing}
  - Beyond the ${prison-epithet} ${prison-thing}
  - Gaol of the ${prison-epithet} ${prison-thing}
  - Ninety-Nine Years and a Day
  - The House of Forgetting
  - None Shall Be Released
  - The Turnkey’s Last Round
  - Bread, Water and Stone
  - A Sentence Without End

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
  - ${founder} had sworn never to put anyone to death, and had a great many enemies. This prison was dug to keep both the oath and the peace.
  - Believing that silence and regular hours would mend any rogue, ${founder} designed a model prison far from all bad influences. Visitors came from three kingdoms to admire it, and none asked to stay.
  - After the rebellion there were four thousand captives and nowhere to put them. ${founder} handed them shovels, and told them to stop when there was room.
  - ${founder} bought the right to hold the realm’s debtors and to charge them for their board. Since no one could leave owing money, the prison had to be enlarged every year.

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
        text: WHEN THEY SIT DOWN TO THE GOOSE is scratched small on the wall. NOW is painted over it, very large.
      - name: Scratched ${room}
        text: Outlines of keys are scratched low on the wall, each redrawn many times with tiny corrections.
        looks:
          - at: Outlines
            text: They are dated across eleven years. The last has a tick beside it.
      - name: Littered ${room}
        text: Bone shavings and failed, half-carved keys have spilled from behind a loose stone.
      - name: Chalked ${room}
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
        text: Striped smocks lie everywhere, thrown off by people who had found better clothes.
        looks:
          - at: Smocks
            text: "A note is pinned to one: “Left by the front, on the feast day. Thank the locksmith.”"
  - story: The realm that kept the prison lost a war, and its conquerors never learned that the place existed. Wages stopped, and then the food carts. Warders and prisoners waited six years for orders, sharing what they had, and at last went off together to found a village.
    traces:
      - name: Placarded ${room}
        text: Copies of a letter to the capital are pasted up in order, each asking for instructions. The last is one line long.
      - name: Inscribed ${room}
        text: A ration list is chalked here in two columns, STAFF and INMATES. Halfway down, the line between them stops.
      - name: Cultivated ${room}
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
  - A causeway crosses the marsh to a low, bald island of rock. The milestones along it count down to nothing.
  - A wall ${20 ft} high encloses an acre of thistles and nothing else. Its spikes all point inward.
  - The road ends in a worked-out quarry, overlooked by the stumps of watchtowers. Empty gibbet irons creak in the wind.
  - Numbered stakes cover the hillside in hundreds. Below them stand the ruined huts of families who came to wait.

prison-levels:
  - The Debtors’ Side
  - The Common Wards
  - The Turnkeys’ Round
  - The Long Sentences
  - The Silent Wing
  - The Labour Halls
  - The Felons’ Range
  - The Wards of State

prison-hook:
  - A pardon has turned up behind a cabinet, ninety years late, and the law requires that it be read aloud in the ${room}. The prisoner’s descendants offer 30 gp and a side of bacon.
  - A printer is publishing the verses of a poet whom ${founder} locked up, and wants a true sketch of the ${room} for the frontispiece. The fee is 40 gp and a bound copy.
  - The sheriff’s gaol is full, and the sheriff wonders whether the old one would serve. Inspect it as far as the ${room} and report, and one future offence will be overlooked.
  - An old burglar wagered an inn that no one could break into the prison of ${founder}, and the other party is hiring. Chalk your names in the ${room} and swear to it, for free beds ever after.

prison-caves:
  - name: Convict Quarry
    size: [medium, large]
    furniture: [{kind: boulder, at: scattered}, {kind: rubble, at: corner}]
    text: Boulders stand about, each with an ankle chain stapled to it. The gravel made from others is heaped to one side.
    looks:
      - at: Boulders
        text: One has been carved, a chip a day, into a comfortable seat.
  - name: Oubliette
    size: [small, medium]
    furniture: [{kind: pit, at: centre}]
    text: A natural pot in the middle has been fitted with a grating. A bread basket hangs over it on a pulley.
    looks:
      - at: Grating
        text: The hinges are rusted solid, but one bar unscrews from below.
  - name: Escapers’ Cave
    size: [small, medium]
    furniture: [{kind: rubble, at: head}]
    text: Spoil is banked against the ${head} side, below a burrow ${6 ft} long. Worn-out spoons are stuck in the heap like flowers.
    looks:
      - at: Burrow
        text: At its blind end is scratched, “Wrong way. Sorry, lads.”
  - name: Hanging Cages
    size: [medium, large]
    furniture: [{kind: cage, at: scattered}]
    text: Man-shaped cages dangle from spikes in the rock, at different heights. All are empty, and they turn slowly.
    looks:
      - at: Cages
        text: One lowers on a chain, and will hoist a person ${10 ft} off the ground.
  - name: Fever Cave
    furniture: [{kind: bed, at: scattered}]
    text: Straw pallets lie far apart on the bare rock. A long-handled shovel was used to pass food to them.
    looks:
      - at: Pallets
        text: Inside one is a pot of red paint, with a brush just right for spots.
  - name: Numbered Graves
    size: [medium, large]
    furniture: [{kind: rubble, at: scattered}]
    text: Mounds of loose stone cover the ground, each with a number tile and a length of chain running into it.
    looks:
      - at: Number tile
        text: Each gives a release date too. Some sentences still have years to run.
  - name: Ducking Pool
    furniture: [{kind: pool, at: centre}]
    text: A pole with a seat on its end is pivoted over a natural pool in the middle. A sandglass is tied to the handle.
    looks:
      - at: Sandglass
        text: It should run for a minute, but someone has let out half the sand.
  - name: Painted Sky
    furniture: [{kind: boulder, at: centre}]
    text: A sun and clouds are daubed overhead in lime and brick dust. A boulder beneath is polished by people lying on it.
    looks:
      - at: Boulder
        text: A rota is scratched on its side, giving each prisoner a quarter of an hour of summer.

prison-rooms:
  - name: Receiving Room
    size: [small, medium]
    place: entrance
    furniture: [{kind: table, at: head}]
    text: A tall desk stands against the ${head} wall, beside a painted scale of heights. Two footprints are outlined before it.
    looks:
      - at: Desk
        text: It holds number stamps, an ink pad and blank forms of committal, already signed.
  - name: Visiting Hall
    size: [medium, large]
    place: entrance
    furniture: [{kind: cage, at: centre}, {kind: bench, at: walls}]
    text: An iron cage stands in the middle, where the prisoner sat. Benches for families line the walls, just beyond arm’s reach.
    looks:
      - at: Cage
        text: One bar is worn bright, where fingertips could meet after all if both people stretched.
  - name: Shearing Room
    size: [small, medium]
    place: entrance
    furniture: [{kind: throne, at: centre}, {kind: barrels, at: corner}]
    text: A barber’s chair with wrist straps is bolted down in the middle. Tubs of cropped hair stand to one side.
    looks:
      - at: Tubs
        text: The hair is sorted by colour for the wigmaker. There is enough for several false beards.
  - name: Turnkey’s Lodge
    size: [small]
    place: entrance
    furniture: [{kind: rack, at: head}]
    text: A key board covers the ${head} wall, with the outline of a key painted behind every empty hook.
    looks:
      - at: Key board
        text: "Fees are listed down the edge: for lighter irons, for a candle, for looking the other way."
  - name: Muster Hall
    size: [medium, large]
    place: entrance
    furniture: [{kind: pillar, at: rows}, {kind: dais, at: head}]
    text: Numbers are painted on the floor between two rows of pillars, one to a standing place. A rostrum juts from the ${head} wall.
    looks:
      - at: Rostrum
        text: A straw dummy in prison stripes is stuffed beneath it. It answered roll call for two years.
  - name: Property Store
    size: [medium, large]
    place: entrance
    furniture: [{kind: shelf, at: rows}]
    text: Shelves in two rows hold parcels of street clothes, each tied with string and tagged for its owner’s release.
    looks:
      - at: Parcels
        text: A turn’s search turns up an outfit for any trade, a century out of fashion.
  - name: Condemned Cell
    size: [small]
    place: deep
    furniture: [{kind: bed, at: head}]
    text: The cot on the ${head} wall has a real mattress. A bill of fare hangs over it, with one dish to be ticked.
    looks:
      - at: Cot
        text: "Scratched beside the pillow: “Ask for strawberries. They must wait until June.”"
  - name: Gallows Hall
    size: [medium, large]
    place: deep
    furniture: [{kind: dais, at: centre}, {kind: pillar, at: rows}]
    text: A scaffold stands between two rows of pillars, with a sandbag hanging from its beam. A table of weights is nailed to the post.
    looks:
      - at: Scaffold
        text: The rope is still good for ${20 ft}. It has only ever been used on the sandbag.
  - name: Giant’s Cell
    size: [large]
    place: deep
    furniture: [{kind: circle, at: centre}, {kind: pillar, at: rows}]
    text: Chains as thick as a thigh run from two rows of pillars to a ring in the middle. The collar would fit round a cartwheel.
    looks:
      - at: Collar
        text: It is still locked, and padded inside with dozens of prison blankets, neatly stitched.
  - name: State Apartment
    size: [medium]
    place: deep
    furniture: [{kind: bed, at: head}, {kind: table, at: corner}]
    text: A curtained bed stands against the ${head} wall, and a writing table to one side. A window with a view is painted on the plaster.
    looks:
      - at: Table
        text: It holds forty drafts of an abdication, each with a deliberate spelling mistake.
  - name: Question Room
    size: [small, medium]
    place: deep
    furniture: [{kind: rack, at: centre}, {kind: table, at: corner}]
    text: A stretching frame stands in the middle, its ropes slack. A clerk’s desk is set to one side, facing away.
    looks:
      - at: Desk
        text: The confessions in it are already written out, with gaps left for names.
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
  - name: Eavesdropping Room
    size: [small]
    place: hidden
    furniture: [{kind: bench, at: corner}]
    text: Tin tubes sprout from the walls, each ending in a numbered earpiece. A padded bench stands to one side.
    looks:
      - at: Bench
        text: The spy’s notes lie under it. They follow one prisoner’s long bedtime story, and beg for the ending.
  - name: Forgers’ Nook
    size: [small, medium]
    place: hidden
    furniture: [{kind: table, at: corner}]
    text: A plank desk is wedged to one side. On it are pens made from fish bones and seals carved from boot heels.
    looks:
      - at: Seals
        text: One is a fair copy of the seal of ${founder}, and would pass in poor light.
  - name: Convicts’ Tavern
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
    size: [small, medium]
    furniture: [{kind: anvil, at: centre}, {kind: rack, at: walls}]
    text: The anvil in the middle has an ankle rest beside it. Irons hang on racks along the walls, from ogre size down to halfling.
    looks:
      - at: Anvil
        text: Its punch and hammer will strike off any riveted fetter in a minute.
  - name: Exercise Yard
    size: [large]
    furniture: [{kind: circle, at: centre}, {kind: pillar, at: rows}]
    text: A ring is worn into the paving between two rows of pillars. A rope lies along it, knotted at every fifth pace.
    looks:
      - at: Ring
        text: A loose cobble on its edge hid messages. The last says, “Same again tomorrow?”
  - name: Watch Hall
    size: [large]
    furniture: [{kind: dais, at: centre}, {kind: cage, at: walls}]
    text: Cages line the walls, all facing a shuttered watch box on a platform in the middle. A capped head shows behind the slats.
    looks:
      - at: Watch box
        text: The head is a wooden one on a stick. The seat has never been sat on.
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
  - name: Debtors’ Ward
    size: [medium, large]
    furniture: [{kind: bed, at: walls}, {kind: table, at: centre}]
    text: Cots along the walls are screened with patched finery. On a table in the middle lie cards and a begging box on a pole.
    looks:
      - at: Table
        text: Gambling debts are chalked on it. One inmate was owed more than the kingdom is worth.
  - name: Assize Room
    size: [medium, large]
    furniture: [{kind: throne, at: head}, {kind: cage, at: centre}, {kind: bench, at: walls}]
    text: A judge’s chair on the ${head} wall looks down on a spiked dock in the middle. Jury benches line the walls.
    looks:
      - at: Chair
        text: A die is tucked under the cushion, with terms of years in place of spots.
  - name: Warders’ Mess
    size: [medium]
    furniture: [{kind: table, at: centre}, {kind: rack, at: walls}]
    text: Truncheons hang in racks around a table ringed with mug stains. Felt overshoes are lined up underneath.
    looks:
      - at: Overshoes
        text: They silence even nailed boots, but wear through in a day.
  - name: Crank Cell
    size: [small]
    furniture: [{kind: wheel, at: head}]
    text: An iron crank juts from a drum on the ${head} wall. A dial above it is marked BREAKFAST, DINNER and SUPPER.
    looks:
      - at: Crank
        text: After two thousand turns a flap opens and drops out a very old biscuit.
  - name: Bloodhound Kennels
    size: [small, medium]
    furniture: [{kind: cage, at: walls}]
    text: Empty kennels line the walls. Above them hang hundreds of numbered rags, one cut from each prisoner’s shirt.
    looks:
      - at: Rags
        text: Behind them is a warder’s confiscated prize, a pouch of pepper that will baffle any nose.
  - name: Pillory Room
    furniture: [{kind: rack, at: centre}]
    text: A pillory for three stands in the middle. Placards on strings hang from it, each naming an offence.
    looks:
      - at: Placards
        text: They include WHISTLING, LOOKING HOPEFUL and ASKING THE DATE.
      - at: Pillory
        text: It still shuts with a peg, and will hold anything of human size.
  - name: Governor’s Office
    size: [small, medium]
    furniture: [{kind: table, at: head}, {kind: shelf, at: walls}]
    text: A broad desk stands against the ${head} wall. Shelves around it are packed with petitions for mercy, in date order.
    looks:
      - at: Petitions
        text: None has been opened. A bundle of them props up one leg of the desk.
  - name: Contraband Museum
    size: [small, medium]
    furniture: [{kind: shelf, at: walls}]
    text: Shelves along the walls display things taken from prisoners, each with a neat card giving the date and the hiding place.
    looks:
      - at: Shelves
        text: They offer a file baked in a loaf, a soap dagger and ${30 ft} of rope plaited from hair.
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
    size: [medium, large]
    furniture: [{kind: table, at: walls}, {kind: crates, at: centre}]
    text: Sewing tables line the walls, their needles tethered by wire. A crate of finished sacks stands in the middle.
    looks:
      - at: Sacks
        text: A dozen are sound. One, addressed to the docks, has air holes and a drawstring on the inside.
  - name: Delousing Bath
    size: [medium, large]
    furniture: [{kind: pool, at: centre}]
    text: A sunken trough in the middle is crusted with yellow. A beam across it forced each bather to duck right under.
    looks:
      - at: Trough
        text: The crust is sulphur and lye. A handful thrown on a fire makes a choking smoke.
  - name: Hall of Statutes
    size: [large]
    furniture: [{kind: pillar, at: rows}, {kind: statue, at: head}]
    text: Rules are carved from top to bottom of two rows of pillars. A statue of Justice on the ${head} wall holds keys instead of scales.
    looks:
      - at: Rules
        text: Number 412 frees any prisoner who can recite the other 411. It is carved very high up.
