# What a town offers: lodging, healing, goods, errands, retainers and passage.

inn:
  - at: the Three Herons
    text: Three sisters run it, and each contradicts the other two about the bill. A bed is 1 gp a night, and a round that loosens tongues costs 1d6×10 gp.
    tone: wry
  - at: the Late Bishop
    text: A place is laid every evening for a guest who booked ninety years ago. His supper goes for 5 sp after midnight, and any room but his for 1 gp.
    tone: wry
  - at: the Ladder and Lamp
    text: The house is one room wide and six high, with the beer at the bottom. Beds are 2 gp on the first floor and fall by 3 sp with every flight.
    tone: wry
  - at: the Honest Weight
    text: Guests are weighed on arrival and again on leaving, to the delight of the taproom. A bed is 1 gp, and board is 5 sp for each ${1 lb} gained.
    tone: wry
  - at: Mother Garrity’s
    text: Boots come off at the door and nobody leaves the table with a full plate. Bed and board are 8 gp a week, with darning and advice thrown in.
    tone: wry
  - at: the Empty Scabbard
    text: Weapons are handed in against a brass ticket, and the unclaimed ones cover three walls. A room is 1 gp, and a dead guest’s sword can be had for 10 gp.
  - at: the Goose in Armour
    text: A bad-tempered goose patrols the landings, and nothing has been stolen in eleven years. Rooms are 2 gp, including a crust to get past it.
    tone: wry
  - at: the Second Chance
    text: Every stick of furniture has been broken in a fight and mended at least once. Floor space is 4 sp, a bed 1 gp, and a stool 2 gp if swung.
    tone: wry
  - at: the Assize
    text: The bar is an old judge’s bench, and drinkers are tried for dullness on the hour. A cell with a feather bed is 1 gp, and the usual sentence is a round at 1d6×10 gp, after which everybody talks.
    tone: wry
  - at: the Copper Kettle
    text: The same stew has been topped up daily since the landlord’s grandmother lit the fire. A bowl is 2 sp and a bunk against the warm chimney 7 sp.
    tone: wry
  - at: the Quiet Woodlouse
    text: It has thick curtains, three back doors and a landlady with no memory for faces. A room is 3 gp, or 5 gp if you were never there.
  - at: the Crown and Bucket
    text: Royalty once slept here, and the roof has been left exactly as it was. A dry bed is 2 gp, and one with a bucket 5 sp.
    tone: wry
  - at: the Long Table
    text: Everyone eats at one board, and newcomers move up it by telling a story the house has not heard. Supper and a bed are 1 gp, or nothing to whoever reaches the top.
  - at: the Pensioner’s Arms
    text: Old soldiers hold every seat by the fire and refight their wars with the salt cellars. A cot is 5 sp, and 1d6×10 gp in drink brings the talk round to the present day.
    tone: wry
  - at: the Gilded Snail
    text: The linen is scented, the carpets are deep and dinner takes four hours. A suite is 10 gp a night, and the muddy must first take a bath at 2 gp.
    tone: wry
  - at: the Cat and Candle
    text: Nineteen cats own the freehold under a will that nobody has managed to break. A bed is 1 gp with a cat, or 2 gp without.
    tone: wry
  - at: the Drowsy Sentry
    text: Most of the night watch can be found here during most of the night. Beds are 1 gp, and 1d6×10 gp spent on the sergeant’s table buys all the week’s news.
    tone: wry
  - at: the Half Moon
    text: A partition runs through the taproom, and the divorced owners compete across it. A room is 2 gp on either side, or 1 gp if you mention the other.
    tone: wry
  - at: the Safe Return
    text: Departing guests chalk their names on a beam and rub them out when they come back, and the beam is getting full. Rooms are 1 gp, strictly in advance, and a trunk is kept a year for 5 gp.
  - at: the Fiddler’s Elbow
    text: The dancing starts at dusk and shakes the plaster into the beer. A hammock is 8 sp, wax for the ears 1 sp, and any guest who can play sleeps free.
    tone: wry
  - at: the Turnkey’s Arms
    text: The doors are iron and the locks have been turned round to face inward. A cell is 2 gp a night, and adventurers with full sacks book weeks ahead.
  - at: the Dragon’s Tooth
    text: The tooth hangs over the bar and is plainly carved from wood, though it is unwise to say so. Beds are 1 gp, and a round for the regulars, who have all seen something, is 1d6×10 gp.
    tone: wry
  - at: the Baker’s Loft
    text: Lodgers sleep above the ovens and come down in the morning warm and lightly floured. A pallet and a hot loaf cost 5 sp.
    tone: wry
  - at: the Unicorn and Sixpence
    text: The landlord will bet on anything, including which of his guests will be back. A room is 2 gp, or double or nothing on one throw of the dice.
    tone: wry
  - at: the Drovers’ Rest
    text: Pens take up the yard, and the talk is all of roads. A bed is 1 gp, and 1d6×10 gp in drink buys what the drovers have seen this month.
    adds: by-gate
  - at: the Tithe Barn
    text: Sailcloth divides the old barn into stalls, each with a locking chest. A stall is 6 sp, and the chest is kept a month for 2 gp.
  - at: the Gate Lantern
    text: It is built against the wall, and has the only door that opens after curfew. A room is 2 gp, and the porter wakes guests at any hour.
    adds: by-wall
  - at: the Wheatsheaf
    text: A former army surgeon keeps it, with a scrubbed table in the back room. A bed is 1 gp, or 3 gp with nursing.
  - at: the Carriers’ Arms
    text: Wagons leave from the yard at dawn, and a slate shows where for. A bunk is 5 sp, and a letter goes for 1 sp.
    adds: by-gate
  - at: the Shuttered House
    text: The bars go up at dusk, and no knock is answered until morning, whatever voice goes with it. A bed is 1 gp.
    tone: grim
  - at: the Last Lamp
    text: The loft is full of trunks, each labelled with a name and a day of return. A room is 1 gp, and an unclaimed trunk 10 gp, unopened.
    tone: grim

temple:
  - at: the Chapel of the Lit Window
    text: A lamp burns in the gable for every traveller overdue, and the sisters know each one’s name. They cure light wounds for 20 gp and a flask of oil.
  - at: the House of the Mended Bowl
    text: Everything here has been broken and riveted together, including the altar. The brothers cure light wounds for 25 gp, or for a day spent at the glue pot.
    tone: wry
  - at: the Shrine of Saint Orrel the Unready
    text: The patron of those who left in a hurry is shown wearing one boot. A blessing costs 5 gp and something the pilgrim meant to take along.
    tone: wry
  - at: the Hospice of the Grey Apron
    text: The wards smell of vinegar, and the matron has no patience with heroes. She cures disease for 150 gp, and keeps the patient a week to scrub floors.
    tone: wry
  - at: the Temple of the Even Scales
    text: Its priests hold that every mercy must be paid for, and post the rates on the door. Light wounds are cured for 30 gp, disease for 200 gp and poison for 300 gp, with a receipt.
    tone: wry
  - at: the Bellfounders’ Oratory
    text: Forty bells hang in a room built for six, and the clergy converse by signs. They ring a curse off its victim for 250 gp, leaving a day’s deafness behind.
    tone: wry
  - at: the Little Church of the Last Word
    text: The priest collects dying speeches and has them bound by year. Holy water is 25 gp a flask, and light wounds are cured free for anyone who brings a new entry.
    tone: wry
  - at: the Priory of the Open Door
    text: The door was taken off by the founder and now serves as the refectory table. The monks nurse the wounded for nothing, but expect a tenth of whatever the next venture yields.
    tone: wry
  - at: the Hall of the Nine Grandmothers
    text: Nine wooden figures sit in a row, dressed each year in new shawls. Their keeper cures light wounds for 15 gp and a promise to write home.
    tone: wry
  - at: the Sanctuary of the Shut Mouth
    text: Nobody has spoken inside for two centuries, and requests go on a slate. A curse is lifted for 200 gp and three days of silence.
  - at: the Chantry of the Unreturned
    text: The walls are lined with small plaques to people whose bodies were never found. The chaplain blesses a party for 10 gp, and asks that any bones they come upon be brought in.
  - at: the Tabernacle of the First Spark
    text: The altar fire has never gone out, whatever the verger says when drunk. Wounds are seared and cured for 25 gp, and a blessed lantern costs 15 gp.
    tone: wry
  - at: the Almshouse of Saint Pell
    text: The poor are served first, so a knight may wait all day behind a boy with a splinter. Light wounds are cured for the price of twenty dinners, which is 10 gp.
    tone: wry
  - at: the Minster of the Iron Psalm
    text: The canons sing in mail and regard the walking dead as a personal insult. They sell holy water at 25 gp and silver crosses at 40 gp, and heal free any wound got from the undead.
    tone: wry
  - at: the Cell of the Walled Sister
    text: An anchoress lives behind a hatch and is better informed than the watch. She cures light wounds on any limb that will fit through, for 10 gp and the whole story.
    tone: wry
  - at: the Temple of the Bitter Cup
    text: The novices taste a little of every venom, and the senior clergy are faintly green. They neutralise poison for 250 gp, or half that if the creature is brought in too.
    tone: wry
  - at: the Shrine of the Four Winds
    text: It has four doorways and no doors, and the hymn books are chained down. The priest blesses a journey for 5 gp, provided the travellers leave by a different side.
    tone: wry
  - at: the Convent of the Clean Slate
    text: The nuns hear confessions briskly, while doing the laundry. They lift a curse for 150 gp, once the sufferer has repaid one old debt in full.
    tone: wry
  - at: the Chapel of Saint Idony’s Thumb
    text: The relic is carried to the sick on a cushion, with an escort of two. Its touch cures light wounds for 20 gp, and disease for 180 gp and a denial that any other thumb is real.
    tone: wry
  - at: the Meeting House of the Plain Folk
    text: There is no altar and no priest, only benches and whoever feels called that day. They cure light wounds and refuse money, but the patient must give up one ornament for good.
  - at: the Church of the Ford
    text: Its priests tend the drowned and the footsore, in a nave marked with flood lines. Light wounds are cured for 20 gp, and disease for 150 gp.
  - at: the Lazar House
    text: Veiled brothers work behind a rail, and take coin in a bowl of vinegar. They cure disease for 100 gp, and poison for 250 gp.
  - at: the Chapel of the Heavy Stones
    text: Every grave in the yard has an iron grid over it, and some of the grids are bent. Light wounds are cured for 25 gp, once the priest has seen what made them.
    tone: grim

trader:
  - at: Pike and Daughter, armourers
    text: Pike does the talking and the daughter does the work. Each piece of armour is dented once with a hammer while you watch, and refitted free.
    tone: wry
  - at: Hobday’s, outfitters
    text: The stock is laid out in the order in which a beginner will wish to have bought it. Anything unused is bought back at half price.
    tone: wry
  - at: Tansy Wick’s chandlery
    text: The floor is so thick with wax that regulars enter at a glide. She sells every kind of light, and trims a lantern for nothing.
    tone: wry
  - at: Strand’s ropewalk
    text: The shop is a long corridor, and the owner conducts all business walking backwards. Rope comes with a lesson in knots, whether wanted or not.
    tone: wry
  - at: Bunce and Bunce, victuallers
    text: One twin salts and the other smokes, and neither will eat the other’s work. Praise either, and a day’s rations are thrown in.
    tone: wry
  - at: Gudgeon’s ironmongery
    text: Everything is in one of nine hundred unlabelled drawers, and Gudgeon is never wrong. Any tool or fitting can be matched within the hour.
    tone: wry
  - at: the Dead Men’s Stores
    text: This dealer in second-hand kit has sold some of it four times and greets it fondly. Gear is a quarter off, with the last name scratched out free.
    tone: wry
  - at: Widow Lark’s general store
    text: She asks where you are going and silently adds things to the pile. She is right about one thing that the party has forgotten.
    tone: wry
  - at: Quill’s, suppliers to expeditions
    text: A clerk in gloves takes the order, and it arrives next morning in a stencilled crate. For 5 gp more it is left at any landmark within a day’s walk.
    tone: wry
  - at: the Delvers’ Friendly Society
    text: Members buy their kit at a hatch and are minuted if they complain. Dues of 1 gp a month cover a modest funeral.
    tone: wry
  - at: Mattock’s, miners’ furnishers
    text: The owner has seven fingers and a cautionary tale for each of the rest. He stocks digging tools, and a caged finch for bad air at 1 gp.
    tone: wry
  - at: Old Nan Tolley’s barrow
    text: The town’s only pedlar carries more than most shops and must first be found. She has any small gear, at any hour.
    tone: wry
  - at: the Garrison Surplus
    text: A quartermaster sells from the back door and prefers not to linger over it. Spears and shields are a fifth off, with the badge filed away.
    adds: by-wall
    tone: wry
  - at: Awl and Welt, leatherworkers
    text: The smell reaches the next street, and the partners deny that there is one. Straps and packs are mended overnight for 5 sp.
    tone: wry
  - at: Isbet Crane, swordsmith
    text: She names every blade and asks after them when their owners call. She sharpens her own work free for life.
    tone: wry
  - at: Nock’s, bowyers
    text: Customers try the goods down the length of the hall, so it is wise to knock. A bow is restrung while you wait, well to one side.
    tone: wry
  - at: Ratchet and Pawl, crossbow makers
    text: Both partners squint, and the ceiling is full of quarrels. Bolts are half price to anyone who will climb for them.
    tone: wry
  - at: Brother Dunnock’s mace shop
    text: A retired friar sells blunt instruments and can quote scripture for each. Clerics have a tenth off, if they can cap the verse.
    tone: wry
  - at: the Painted Boss
    text: This shieldmaker has a fine hand, though every beast comes out a little like a spaniel. A device is 3 gp on top of the shield.
    tone: wry
  - at: Osmer Vane, moneychanger
    text: He bites every coin and has the teeth to show for it. He changes any money for one part in twenty, and pays a little over for kings he has not seen before.
    tone: wry
  - at: Madam Sool, gem buyer
    text: She works by a single candle and hums when a stone is good, a habit nobody has told her about. A valuation is 5 gp, and she pays nine-tenths of it on the spot.
    tone: wry
  - at: Perrin Latch, mapmaker
    text: He has never left town and resents corrections from people who have. Blank parchment is 1 gp a sheet, and he pays 20 gp for a fair plan of anywhere underground.
    tone: wry
  - at: Harl’s beast yard
    text: Harl praises each animal’s character from a safe distance. A mule is 20 gp, a guard dog 25 gp and a saddle and harness 15 gp.
    adds: by-gate
    tone: wry
  - at: Goody Fenn, herbalist
    text: Customers stoop under the drying bunches and come out slightly numb. She stocks wolfsbane and belladonna, and asks who it is for.
    tone: wry
  - at: Argent and Son, silversmiths
    text: They do their best trade in the week before a full moon and never remark on it. They will silver an arrowhead for 5 gp.
    tone: wry
  - at: the Three Brass Balls
    text: The pawnbroker’s window is a complete history of local adventuring. She lends half the worth of anything for a month, and sells unredeemed swords at a quarter off.
    tone: wry
  - at: Doctor Ambrey, sage
    text: He lives among heaps of books, with paths between them known only to himself. An inscription is read for 10 gp, and a harder question answered in a week for 100 gp.
    tone: wry
  - at: Tumbler’s, locksmiths
    text: The door is always locked, and anyone who gets in has a tenth off. A padlock is 5 gp, and a chest is opened for 10 gp with its owner standing in front.
    tone: wry
  - at: Scrope the notary
    text: He has a printed form for dividing treasure among survivors. Articles of partnership are 5 gp and a will 2 gp, with no charge for crossing out names.
    tone: wry
  - at: Mistress Gannet, barber-surgeon
    text: She talks about her nephews throughout, and patients say it is worse than the needle. Stitching is 2 gp, drawing an arrow 3 gp and a shave 2 sp.
    tone: wry
  - at: Keel and Thole, boatbuilders
    text: Every craft is tried first with the apprentice aboard, and he is the same one they started with. A raft is 60 gp and a boat 150 gp, ready in a fortnight.
    adds: by-water
    tone: wry
  - at: Felloe’s, cartwrights
    text: Felloe judges all adventurers by what they bring home and recommends accordingly. A cart is 15 gp and a wagon 90 gp, and most are advised to start with a barrow at 3 gp.
    tone: wry
  - at: the Iron Aunt
    text: This bank is named for its safe, which was put in place first and had the house built round it. Valuables are kept for 5 gp a month, and go to the named heir after a year and a day.
    tone: wry
  - at: Corvin’s Cabinet
    text: A taxidermist works here among monsters assembled largely by guesswork. He pays 5 gp per hit die for an unusual head in fair condition, and mounts one for 20 gp.
    tone: wry
  - at: Selvedge and Hem, tailors
    text: They can match any cloth and have stopped asking about the holes. A travelling cloak is 3 gp, a hidden pocket 1 gp and clothes fit for an audience 25 gp.
    tone: wry
  - at: Bibb’s wine vaults
    text: The vintner sorts his stock into wine for courage, wine for wounds and wine for guards. A flask is 2 gp, and a cask good enough to open a parley 30 gp.
    tone: wry
  - at: the Bridge Forge
    text: Two hearths are kept in day and night for the carriers. Armour is mended by morning for a tenth of its price.
    adds: by-water
  - at: the Assay Office
    text: A sworn clerk assays metal and stones behind a grille. Gems and plate are bought at nine-tenths of their worth, and the seller’s name is written down.
    adds: by-market
  - at: the Salt Store
    text: Meat and fish hang in rows under a tarred roof. Rations bought here keep twice as long in the damp.
  - at: Orrin’s mule yard
    text: The animals are bred to the mines, and will go down steps. One is hired for 1 gp a day, against a pledge of its price.
    adds: by-gate
  - at: the Copyists’ Stall
    text: Three scribes share one window behind the court. A map is copied for 2 gp, and an old script read for 10 gp.
    adds: by-market
  - at: the Oilman’s Yard
    text: The stone is turned by a blindfolded ox, and the yard is slick. Whoever brings back ten empty flasks has one filled free.
  - at: the Guild Strongroom
    text: It is cut into the rock under the market, and takes two keys. Valuables are kept for 5 gp a month.
    adds: by-market
  - at: Sedge’s kennels
    text: The dogs are raised in a cellar, and do not fear the dark. One that growls at any approach costs 25 gp.
  - at: the Fletchers’ Loft
    text: Goose wings dry on lines above the benches. Spent arrows are refeathered at half the price of new.
  - at: the Skinners’ Yard
    text: It stands downwind, outside the gate. A strange hide in fair condition fetches 5 gp for each hit die.
    adds: outside
  - at: Marl the well-sinker
    text: Windlasses and ladders fill a lean-to by the cistern. A hoist that lifts a laden mule is hired for 2 gp a day.
  - at: the Exchange Table
    text: A changer sits under the market arch, with a guard at each elbow. Any coin is changed for one part in twenty.
    adds: by-market
  - at: the Coffin Yard
    text: The joiner has taken on two more hands this year, and now fits a bolt to the outside of each lid. He pays 10 gp for every townsman brought home.
    tone: grim
  - at: the Widows’ Market
    text: Women sell their husbands’ gear from blankets, washed but not mended. Armour is a third off, and each asks to be told if its owner is seen.
    adds: by-market
    tone: grim

townsfolk:
  - who: a baker who whispers everything, even greetings
    wants: to have a cake carried level all the way to ${site} and left there, and offers a month’s bread
    tone: wry
  - who: a tax clerk who apologises to furniture
    wants: a count of everyone and everything living at ${site}, and pays 40 gp
    tone: wry
  - who: a retired courier with both feet in a basin
    wants: to have one last letter taken to ${site} and read aloud, whoever is listening, and gives a pair of excellent boots
    tone: wry
  - who: a painter who keeps framing people with finger and thumb
    wants: an escort to within sight of ${site} and three quiet hours, and pays 30 gp and a group portrait
    tone: wry
  - who: ${person~a surgeon|a midwife} who guesses the birth weight of strangers
    wants: news of an apprentice last seen making for ${site}, and offers free stitching for life
    needs: land or island or coast or peak
    thing:
      name: Missing apprentice
      text: Sheltering close by, nursing a stranger who cannot be moved. She comes home if someone will carry the patient.
    tone: wry
    also:
      - who: ${person~a surgeon|a midwife}, grey from want of sleep
  - who: a gambler who tosses a coin before every answer
    wants: a sworn witness that somebody has spent a night at ${site}, and will hand over 60 gp of the winnings
    tone: wry
  - who: a schoolteacher who corrects the grammar of threats
    wants: a true description of ${site} to replace the one in the primer, and pays 20 gp
    tone: wry
  - who: an undertaker with an unsuitable laugh
    wants: to have a client’s ashes scattered at ${site}, and passes on 35 gp of the fee
    tone: wry
    also:
      - who: an undertaker with lime-burnt hands
  - who: a child of nine who bargains like a fishmonger
    wants: a pebble or splinter that really comes from ${site}, and will trade the way into any building in town
    tone: wry
  - who: a moneylender who eats other people’s leftovers
    wants: to know whether a debtor is hiding at ${site}, and offers a tenth of the 700 gp owed
    needs: land or island or coast or peak
    thing:
      name: Hiding debtor
      text: In a lean-to close by, under a false beard. He has nothing but a true rumour, which he trades for not having been seen.
    tone: wry
    also:
      - who: a moneylender who goes nowhere without a guard
  - who: an astronomer who yawns all day
    wants: to have a lantern shown at ${site} at midnight, for a measurement, and pays 45 gp
    tone: wry
    also:
      - who: an astronomer whose sight is failing
  - who: a cobbler who looks only at feet
    wants: to have a new kind of boot worn to ${site} and back, and gives a pair to all who report
    tone: wry
  - who: a pigeon keeper with feathers in every fold
    wants: to have three birds released at ${site}, and offers the loan of the first one home
  - who: a poet who stops mid-sentence to write things down
    wants: a first-hand account of the sounds and smells at ${site}, and offers 10 gp and a flattering verse
    tone: wry
  - who: a sergeant of the watch who naps standing up
    wants: somebody else to make the yearly inspection at ${site}, and will lose one charge sheet on request
    tone: wry
  - who: an apothecary who sniffs each visitor and makes a note
    wants: a jar of whatever grows in the shade at ${site}, and pays 25 gp
    tone: wry
    also:
      - who: an apothecary with half-empty shelves
  - who: a lawyer who never says yes without a condition
    wants: to have a summons nailed up at ${site} before two witnesses, and offers 30 gp or one defence in court
    tone: wry
  - who: a laundry worker with a voice that carries four streets
    wants: to know why a neighbour slips off towards ${site} each month, and offers a year’s clean shirts
    needs: land or island or coast or peak
    thing:
      name: Neighbour’s secret
      text: A small, well-kept grave a little way off. The neighbour comes at each new moon, and begs any finder to invent a scandal instead.
    tone: wry
  - who: a sleepwalker tied by the ankle to a patient dog
    wants: to be taken to ${site} awake for once, and pays 50 gp
    tone: wry
  - who: a bellringer who answers the previous question
    wants: a handbell left at ${site} on a youthful dare, and will ring the alarm once, at any hour, without asking why
    thing:
      name: Handbell
      text: Still tied to the highest point, green with age. The climb takes a turn, and it rings all the way down unless stuffed.
    tone: wry
  - who: a surveyor who paces out every room on entering
    wants: the true distance to ${site}, measured with a knotted line, and pays 40 gp
    tone: wry
    also:
      - who: a surveyor, lamed by a fall
  - who: a jilted lover, still in the wedding shoes
    wants: to have a ring thrown away at ${site}, as hard as possible, and gives the 50 gp saved for the feast
    tone: wry
  - who: a fortune teller who is visibly surprised by everything
    wants: to have a tin crown hidden at ${site} before a client goes looking for it, and pays 30 gp
    tone: wry
  - who: an old servant who still lays out a dead employer’s clothes
    wants: to learn how that employer’s journey to ${site} ended, and gives a fine sword from over the mantel
    needs: land or island or coast or peak
    thing:
      name: Employer’s last camp
      text: "Just short of the place: bones, and a diary. A fever did it; the last page leaves the house to the servant, and the heirs will want it lost."
  - who: a merchant who names the price of whatever is in view
    wants: to know whether anyone at ${site} would buy forty gross of spoons, and offers 20 gp and the samples
    tone: wry
  - who: a novice who breaks a vow of silence about once a minute
    wants: company on a penance to ${site} and back, and promises two flasks of holy water
    tone: wry
  - who: a tinker who mends things without being asked
    wants: a tool bag dropped in some haste near ${site}, and will keep the party’s armour in repair for a year
    thing:
      name: Tinker’s tool bag
      text: Snagged beside the approach, and found in an hour. Under the tools is a mould for false coins, which explains the haste.
    tone: wry
    also:
      - who: a tinker who keeps a bundle packed
  - who: an heir who practises signatures on the tablecloth
    wants: proof that a great-uncle who left for ${site} is dead, and pays 100 gp once the will is read
    needs: land or island or coast or peak
    thing:
      name: Great-uncle
      text: Alive, in a hut close by, and enjoying the quiet. He lends his ring and a tooth as proof of death, for half the fee.
    tone: wry
  - who: a brewer who remembers every criticism, with the date
    wants: a scraping of wild yeast from ${site}, and offers the first cask
    tone: wry
  - who: a fencing teacher who cannot pass through a door second
    wants: to have a challenge delivered to a rival rumoured to be near ${site}, and gives a month of lessons
    needs: land or island or coast or peak
    thing:
      name: Rival fencer
      text: Camped close by, and hiding a ruined wrist. He accepts at once, and then privately begs one of the party to be his champion.
    tone: wry
  - who: a herald with a permanent cold
    wants: a drawing of every badge, mark or scrawl on show at ${site}, and pays 5 gp apiece for up to ten
    tone: wry
    also:
      - who: a herald compiling the roll of the district
  - who: a reformed burglar who sits on both hands
    wants: to have a candlestick put back at ${site} unnoticed, and gives a set of lockpicks
    needs: land or island or coast or peak
    thing:
      name: Candlestick’s place
      text: A small shrine close by, with one stick of a pair. The old man who tends it dozes at noon, and has always known who took the other.
    tone: wry
    also:
      - who: a former burglar with a branded thumb
  - who: a grandparent, thirty times over, who calls everyone by the wrong name
    wants: to know whether two initials are still carved at ${site}, and offers beds and supper whenever needed
    needs: land or island or coast or peak
    thing:
      name: Two initials
      text: Still there, at shoulder height on the side nearest town. Someone has recut them every year, and has lately scratched an address beneath.
    tone: wry
  - who: a glassblower who flinches at sudden movements
    wants: a flask of the air at ${site}, stoppered at dawn, and pays 15 gp and a burning lens
    tone: wry
  - who: a famous explorer who changes the subject when pressed
    wants: a few convincing details about ${site} before the memoirs come out, and pays 75 gp, most of it for silence
    tone: wry
  - who: a lamplighter who distrusts the moon
    wants: an explanation of a light seen in the direction of ${site}, and gives ten flasks of oil
    needs: land or island or coast or peak
    thing:
      name: Unexplained light
      text: A lamp on a pole, lit nightly by a widow for a son who is ten years late. She feeds any traveller who will ask after him.
    tone: wry
    also:
      - who: a lamplighter who sees the whole horizon from the ladder
  - who: a magistrate who sums up every conversation
    wants: to have a condemned man’s alibi checked at ${site} within the fortnight, and pays 80 gp
    needs: land or island or coast or peak
    thing:
      name: Condemned man’s alibi
      text: His name and the date, cut on the side nearest town, beside those of the magistrate’s own child. A rubbing saves him, and makes a scandal.
    tone: wry
    also:
      - who: a magistrate who has begun to doubt a verdict
  - who: a twin who still says “we”
    wants: to have half a coin shown to anyone met at ${site}, and gives a mule for any news
    needs: land or island or coast or peak
    thing:
      name: Other half of the coin
      text: Round the neck of a drifter camped close by, who remembers nothing before a blow on the head. Fitting the halves brings it all back.
  - who: a rat catcher in a remarkable fur coat
    wants: to know why the town’s rats shun any crate that has been near ${site}, and offers a trained ferret
    needs: land or island or coast or peak
    thing:
      name: Rats’ bane
      text: A bitter yellow weed that grows only here, and brushes off on loads. A sackful keeps rats of any size at a distance for a week.
    tone: wry
    also:
      - who: a rat catcher with scarred wrists
  - who: a locksmith who checks each door three times
    wants: to have an inherited key tried in anything at ${site} that has a keyhole, and offers half of what it opens
    needs: land or island or coast or peak
    thing:
      name: Box that the key fits
      text: "An iron box, set into a hollow at the foot of the place and found in an hour. It holds a second key, and a note in a dead parent’s hand: “Well done. Keep going.”"
    tone: wry
  - who: a cook who presses food on people and watches them chew
    wants: a piece of some monster that nobody has yet tried roasting, and pays 25 gp and the first helping
    tone: wry
  - who: a porter who carries everything on one shoulder, including children
    wants: to be taught to read, privately, and will haul baggage for a month
    tone: wry
  - who: a young noble with a sword still in its wrapping
    wants: to be seen winning a fight with someone who looks dangerous, and pays 40 gp
    tone: wry
  - who: a jeweller who addresses remarks to people’s earrings
    wants: the match of one grey earring, lost on a journey to ${site}, and pays 40 gp
    needs: land or island or coast or peak
    thing:
      name: Grey earring
      text: Woven into a bird’s nest at the highest point; it glints at noon. It is glass, and the jeweller would rather its owner never learnt that.
    tone: wry
  - who: a town crier reduced to a croak
    wants: someone loud to do the rounds for three days, and offers 6 gp and a first look at every notice
    tone: wry
  - who: a barber who agrees with everybody
    wants: to have a rival’s sign stolen, and repeats in return all that the ruler says while being shaved
    thing:
      name: Rival barber’s sign
      text: A brass basin on two bolts, over a street where the watch passes hourly. Its owner sleeps just behind it, and pays more to learn who sent the thieves.
    tone: wry
  - who: a gaoler who misses the prisoners when they leave
    wants: a fourth player for cards in the cells on rest days, and will leave one door unlatched some day
    tone: wry
  - who: a weaver who counts under every breath
    wants: a sackful of giant spider’s web, clean and unoccupied, and pays 60 gp
    tone: wry
    also:
      - who: a weaver of bowstrings and surgeon’s thread
  - who: a beggar with beautiful manners
    wants: one dinner at the best table in town, in company, and will watch any door for a week
  - who: an alchemist with painted-on eyebrows
    wants: a volunteer to drink something blue, and pays 30 gp beforehand
    tone: wry
  - who: a matchmaker who inspects teeth
    wants: an unmarried adventurer to sit through one family supper, and pays 10 gp and all the gossip
    tone: wry
  - who: a veteran who will not sit facing away from a door
    wants: a hero’s funeral for an old dog, with an armed guard, and gives a well-kept suit of mail
    tone: wry
  - who: a bookbinder who smells of glue and sticks slightly
    wants: any loose pages found underground, and pays 3 gp a leaf
    tone: wry
    also:
      - who: a bookbinder who is piecing together a burnt chronicle
  - who: an actor who enters every room twice if the first goes badly
    wants: to follow a real fighter about for a week, and lends the run of the costume chest
    tone: wry
  - who: a landlord frightened of the tenants
    wants: four months’ rent collected from a wrestler, and offers the attic free for a year
    thing:
      name: Wrestling tenant
      text: At home every morning, lifting the furniture. He pays in full to anyone who throws him once, or mends the roof that he has complained of all year.
    tone: wry
  - who: a smuggler who winks so often that it means nothing
    wants: to have a ticking crate minded overnight, and pays 25 gp
    tone: wry
  - who: a stonecutter who speaks in epitaphs
    wants: to learn who keeps correcting the dates on the memorials, and offers 20 gp and a free headstone
    thing:
      name: Corrector of memorials
      text: A retired midwife, who comes at night with a chisel. Her dates are right, and one of them shows that a rich heir was born a year too late.
    tone: wry
  - who: a toymaker with a puppet that says the rude things
    wants: an exact account of how a real trap works, and gives a clockwork mouse that runs ${30 ft}
    tone: wry
  - who: a scribe with ink on both ears
    wants: help in telling a client that the love letters were ghostwritten and meant, and will copy any document, seal and all
    tone: wry
  - who: a night porter who has not seen noon in twenty years
    wants: someone to take the gate for a single night, and will open it afterwards at any hour
  - who: a salt carrier with one mule left
    wants: an escort as far as ${site} and back, and pays 30 gp
  - who: a mason who is rebuilding the town gate
    wants: to know whether good stone can be had near ${site}, and pays 20 gp for a sample
  - who: a physician new to the district
    wants: an account of every bite and sting that the party survives, and dresses them free
  - who: a gravedigger who has begun to count the graves each morning
    wants: someone to watch the yard for one night, and pays 20 gp; it is the sexton who takes them, for a buyer
    tone: grim
  - who: ${person~a tutor|a nurse} whose charge came back from ${site} and has not blinked since
    wants: earth from that place to lay under the bed, which does cure it, and gives 30 gp
    tone: grim
  - who: a chandler who burns a light in every room, all night
    wants: to have a dead partner’s ring left at ${site}, so that the knocking will stop, and pays 40 gp
    tone: grim

retainer-gear-fighter:
  - text: plate armour, shield, sword, dagger and a child’s drawing of a horse
    tone: wry
  - text: plate armour, shield, spear, hand axe and a frying pan with a name
    tone: wry
  - text: plate armour made for someone taller, shield, sword and a cushion
    tone: wry
  - text: plate armour, shield, mace, crossbow, 30 quarrels and a bag of humbugs
    tone: wry
  - plate armour, a shield with the device scraped off, sword and an unopened letter
  - text: plate armour, shield, morning star, dagger and a medal from the losing side
    tone: wry
  - text: plate armour from three different suits, shield, sword, sling and a tin of polish
    tone: wry
  - text: plate armour, shield, sword, short bow, 20 arrows and a half-knitted sock
    tone: wry
  - plate armour, shield, war hammer, six iron spikes and a tooth on a string
  - text: blackened plate armour, shield, spear, short sword and a nightcap
    tone: wry
  - text: plate armour, shield, two hand axes, rope and a list of people to apologise to
    tone: wry
  - text: a grandmother’s plate armour, shield, flail, dagger and a mouth organ
    tone: wry
  - plate armour, shield, sword, dagger and a whetstone worn thin
  - plate armour, shield, spear, hand axe and a discharge from the levy
  - plate armour, shield, mace, rope and a roll of clean linen
  - plate armour, shield, sword, six torches and a brother’s belt

retainer-gear-cleric:
  - text: plate armour, shield, mace, wooden cross and a sermon in its ninth draft
    tone: wry
  - text: plate armour, shield, war hammer, wooden cross and a collecting tin
    tone: wry
  - text: plate armour, shield, flail, silver cross and a jar of pickled onions
    tone: wry
  - text: plate armour, a shield lettered with proverbs, mace, wooden cross and a tuning fork
    tone: wry
  - text: plate armour, shield, mace, wooden cross, holy water and a saint’s alleged bootlace
    tone: wry
  - text: plate armour over a hair shirt, shield, war hammer, wooden cross and a feather pillow
    tone: wry
  - text: plate armour, shield, flail, wooden cross, two stakes and a confiscated pack of cards
    tone: wry
  - text: borrowed plate armour, shield, mace, wooden cross and a folding altar that pinches
    tone: wry
  - plate armour, shield, mace, wooden cross and a book of burial prayers
  - plate armour, shield, flail, wooden cross and a pilgrim’s badge
  - plate armour, shield, war hammer, wooden cross and a set of splints

retainer-gear-magic-user:
  - text: dagger, spell book, lantern and a toad in a mitten
    tone: wry
  - text: staff, spell book, chalk and a diploma with the name altered
    tone: wry
  - text: dagger, a spell book wrapped in oilcloth, six candles and spectacles of plain glass
    tone: wry
  - text: staff, a spell book long overdue at a library and a bag of aniseed
    tone: wry
  - text: two daggers, spell book, ink and a hat that has been on fire
    tone: wry
  - text: staff, spell book, steel mirror and an egg that is expected to hatch
    tone: wry
  - text: dagger, a spell book disguised as a cookery book and a one-minute sandglass
    tone: wry
  - text: staff, spell book, tinderbox and a former master’s false teeth
    tone: wry
  - dagger, spell book, lantern and a case of pens
  - staff, spell book, chalk and a lodestone
  - dagger, spell book, six candles and a dead master’s ring

retainer-gear-thief:
  - text: leather armour, short sword, lockpicks and a ring of keys to a demolished house
    tone: wry
  - text: leather armour, two daggers, lockpicks, rope and a false moustache
    tone: wry
  - text: leather armour, sling, dagger, lockpicks and a spoon from every inn so far
    tone: wry
  - text: leather armour, short sword, lockpicks, a large sack and an unflattering wanted poster
    tone: wry
  - text: leather armour, dagger, crowbar, lockpicks and a sausage for dogs
    tone: wry
  - text: sooty leather armour, short sword, lockpicks and a pair of felt slippers
    tone: wry
  - text: leather armour, dagger, lockpicks, steel mirror and a pardon with the date left blank
    tone: wry
  - text: leather armour, short sword, sling, lockpicks and a die with two sixes
    tone: wry
  - leather armour, short sword, lockpicks and a shuttered lamp
  - leather armour, two daggers, lockpicks and a knotted line
  - leather armour, sling, dagger, lockpicks and a pot of grease

retainer-manner:
  - Counts the torches twice a turn.
  - text: Asks for all orders to be repeated, then carries them out perfectly.
    tone: wry
  - text: Hums when frightened and denies it.
    tone: wry
  - text: Keeps a diary and reads the day’s entry aloud.
    tone: wry
  - text: Compares everything with a previous employer, who is dead.
    tone: wry
  - text: Knocks on every door before forcing it.
    tone: wry
  - text: Sends all wages home and borrows for supper.
    tone: wry
  - text: Volunteers before hearing what for.
    tone: wry
  - text: Can sleep anywhere, and does.
    tone: wry
  - text: Names each monster after a relative.
    tone: wry
  - Saves half of every meal against worse times.
  - text: Knows a better way to coil that rope.
    tone: wry
  - text: Laughs at jokes about an hour late.
    tone: wry
  - text: Will face anything except moths.
    tone: wry
  - text: Works out everyone’s share aloud after each death.
    tone: wry
  - text: Salutes, and cannot be made to stop.
    tone: wry
  - text: Tells a different life story at every camp.
    tone: wry
  - text: Predicts disaster cheerfully and is put out by success.
    tone: wry
  - text: Wipes both feet on entering a dungeon.
    tone: wry
  - text: Never swears, but says “buttons” with real venom.
    tone: wry
  - text: Has a cousin in every trade and quotes them all.
    tone: wry
  - text: Walks backwards when last in line.
    tone: wry
  - Apologises to the fallen of both sides.
  - text: Whittles small ducks and leaves them at junctions.
    tone: wry
  - text: Insists on a proper stop for lunch.
    tone: wry
  - text: Believes the least capable of the party to be its leader.
    tone: wry
  - text: Reads omens in spilt food, always favourable.
    tone: wry
  - text: Whispers in taverns and forgets to underground.
    tone: wry
  - Carries a copy of the contract and knows it by heart.
  - text: Offers odds on what is behind each door.
    tone: wry
  - text: Sulks if not given the worst watch.
    tone: wry
  - text: Tries to befriend anything with fur.
    tone: wry
  - text: Says nothing for days, then something useful.
    tone: wry
  - text: Is retiring after this one, as for the past nine years.
    tone: wry
  - text: Mends the others’ clothes while they sleep.
    tone: wry
  - text: Taps every wall and nods wisely.
    tone: wry
  - Grows more polite as the danger increases.
  - text: Points out shoddy workmanship in traps.
    tone: wry
  - Remembers every turning and nobody’s name.
  - text: Shakes hands all round before each fight.
    tone: wry
  - Checks every strap and buckle before a door is opened.
  - Will not leave a body behind, friend or stranger.
  - Marks each turning with chalk, unasked.
  - Asks for a day’s pay in advance, and sends it to a sister.
  - text: Sleeps with a cord tied to the nearest sleeper, and tugs it through the night.
    tone: grim
  - text: Came back alone from the last venture, and will not be last in line.
    tone: grim
  - Listens at every door, and will not be hurried.
  - Takes the first watch, and wakes the next on the minute.

ship-errand:
  - text: Loading salt for the next port, and takes passengers at 5 gp a head if they do not mind tasting of it.
    tone: wry
  - Waiting for a cargo that is three weeks late, and can be hired meanwhile for 10 gp a day and the crew’s keep.
  - Carrying the post, and leaves at dawn whoever is missing; passage is 8 gp.
  - text: Hunting a former mate who left with the pay chest, and carries free anyone who will help to ask for it back.
    tone: wry
  - Held for unpaid mooring fees, and will go anywhere once for whoever settles the 120 gp.
  - text: Taking a bride to a wedding by the slowest possible route; passage is 4 gp, and detours are welcome.
    tone: wry
  - Charting the region for a distant office, and gives passage to anyone who will go first at each landing.
  - Just in with half the crew and no explanation, and pays 1 gp a day to hands who ask for none.
  - text: Carrying pilgrims, who sing; a place is 3 gp, or 6 gp at the far end.
    tone: wry
  - text: Trying out new rigging of the captain’s own invention, and charges 2 gp a head, returned in case of accident.
    tone: wry
  - Delivering a sealed box that has its own guard; passage is 12 gp, and baggage is searched.
  - text: Racing a rival to the next port for a wager, and takes passengers at 1 gp for every ${20 lb}, baggage included.
    tone: wry
  - text: Bringing a dead captain home in a barrel, and takes the living at 5 gp each.
    tone: wry
  - text: Collecting dues for the ruler, and will carry anyone who looks threatening for 2 gp.
    tone: wry
  - text: Shipping geese, of which the crew are now afraid; passage is 3 gp, or free to anyone who will feed them.
    tone: wry
  - text: Newly won at cards by an owner who cannot steer, and for hire at 50 gp a week to anyone who can.
    tone: wry
  - Searching for a sister vessel a month overdue, and carries sharp-eyed passengers for the cost of their food.
  - text: Officially carrying onions, and will land people anywhere after dark for 25 gp a head.
    tone: wry
  - text: Taking a judge on circuit; passage is 10 gp, and quarrels aboard are tried on the spot.
    tone: wry
  - text: Patching a row of tooth marks, and will take passengers in three days at 6 gp, or 3 gp if they bring bows.
    tone: wry
  - text: Conveying an exile whom no port has yet agreed to take; passage is 4 gp and the conversation excellent.
    tone: wry
  - text: Making a last voyage before the breaker’s yard, and can be hired for 40 gp a week with no deposit.
    tone: wry
  - text: Fitting out to follow a treasure map bought in a tavern, and sells berths at 30 gp with a twentieth of the find.
    tone: wry
  - Running medicine to a fevered port, and charges nothing for the way out and 20 gp for the way back.
