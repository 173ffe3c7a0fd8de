# The parts of an artifact that suit any sphere, and the people and talk around it.

artifact-form:
  - name: the Crown
    short: the crown
    text: A crown of black iron, too small for any grown head until it is put on. It wakes when worn.
  - name: the Throne
    short: the throne
    text: A throne cut from one tooth, which takes eight to carry. It wakes for whoever sits in it.
    adds: large
  - name: the Gate
    short: the gate
    text: A bronze door frame with no door, which comes apart into four mule loads. It wakes for whoever stands on its sill.
    adds: large
  - name: the Armour
    short: the armour
    text: A suit of geared brass, twice a person’s height, that is climbed into and driven (AC 0, fists 2d6). It wakes when wound for a turn.
    adds: large
  - name: the Barge
    short: the barge
    text: A gilded barge for twelve, which sails over land at a walking pace. It wakes for whoever takes the tiller.
    adds: large
  - name: the Sword
    short: the sword
    text: A sword +3 in seven shards, which hang in the air in the shape of a blade. It wakes when drawn and named.
  - name: the Horn
    short: the horn
    text: A horn as long as a spear, from no beast now living. It wakes at the third blast.
  - name: the Cauldron
    short: the cauldron
    text: A silver cauldron, big enough to bathe in, with a ring of faces that watch the cook. It wakes when it boils.
    adds: large
  - name: the Lantern
    short: the lantern
    text: A lantern with panes of thin bone, in which something paces. It wakes when the shutter is raised.
  - name: the Mask
    short: the mask
    text: A mask of green jade with no eyeholes, through which the wearer sees perfectly. It wakes when tied on.
  - name: the Hand
    short: the hand
    text: A jointed hand of silver and sinew. It wakes when set on the stump of a wrist, or worn at the neck and shaken as in greeting.
  - name: the Eye
    short: the eye
    text: A crystal eye the size of an apple, with a lid of gold leaf. It wakes when stared down.
  - name: the Book
    short: the book
    text: A book of nine lead leaves, chained shut, whose script crawls. It wakes when a leaf is read aloud.
  - name: the Bell
    short: the bell
    text: A hand bell of clouded glass, with a finger bone for a clapper. It wakes when rung.
  - name: the Harp
    short: the harp
    text: A harp made from a breastbone and strung with grey hair. It wakes when played, however badly.
  - name: the Spear
    short: the spear
    text: A spear +3 with a head of chipped flint, older than any metal. It wakes when its butt is struck on the ground.
  - name: the Banner
    short: the banner
    text: A ragged banner on which each beholder sees a different device. It wakes when unfurled.
  - name: the Key
    short: the key
    text: A key as long as a forearm, whose wards keep rearranging themselves. It wakes when turned in the empty air.
  - name: the Mirror
    short: the mirror
    text: A disc of polished obsidian that shows the room without the people. It wakes when breathed on.
  - name: the Cup
    short: the cup
    text: A cracked wooden cup, mended with gold by many hands. It wakes when drained at one draught.
  - name: the Loom
    short: the loom
    text: An upright loom of driftwood, a cartload in all, whose cloth shows the country round about. It wakes when a row is woven.
    adds: large
  - name: the Chariot
    short: the chariot
    text: A chariot of red copper, which moves as if drawn by two unseen horses. It wakes when driven in a circle.
    adds: large
  - name: the Mill
    short: the mill
    text: A hand mill of blue stone, heavy enough for two, with a peg worn thin. It wakes when turned backwards.
  - name: the Egg
    short: the egg
    text: An egg of speckled porphyry, the size of a head, in which something turns over. It wakes when warmed against the skin.
  - name: the Mantle
    short: the mantle
    text: A mantle sewn from one feather of every bird. It wakes when spread with both arms.
  - name: the Staff
    short: the staff
    text: A shepherd’s crook of petrified wood, notched once for each master. It wakes when it draws a ring on the ground.
  - name: the Skull
    short: the skull
    text: A long skull with three eye sockets, plated with tin, which gives unwanted advice. It wakes when asked nicely.
  - name: the Drum
    short: the drum
    text: A drum whose skin is tattooed with a map of no known coast. It wakes when beaten in time with the heart.
  - name: the Orrery
    short: the orrery
    text: A model of the heavens in brass, with one planet too many. It wakes when that one is moved.
  - name: the Chain
    short: the chain
    text: A chain of thirteen links, each of a different metal, and one of them open. It wakes when swung overhead.
  - name: the Heart
    short: the heart
    text: A heart of red amber in a wire cage, which beats once an hour. It wakes when given a drop of blood.
  - name: the Hammer
    short: the hammer
    text: A war hammer +3 whose head is a lump of fallen star. It wakes when it strikes bare rock.
  - name: the Shield
    short: the shield
    text: A shield +3 made from a single scale, engraved with a city whose people move. It wakes when beaten with a fist.
  - name: the Spindle
    short: the spindle
    text: An ivory spindle wound with a thread too fine to see. It wakes when set spinning.
  - name: the Nightingale
    short: the nightingale
    text: A clockwork nightingale, with most of its jewels prised out, that rides on a shoulder. It wakes when fed a pearl.
  - name: the Idol
    short: the idol
    text: A squat basalt idol, as heavy as an ox, with its face worn away by kisses. It wakes for whoever whispers in its ear.
    adds: large
  - name: the Die
    short: the die
    text: A yellowed die with seven faces, though it is plainly a cube. It wakes when thrown with the left hand.
  - name: the Ring
    short: the ring
    text: A ring of plaited grass, still green, that no blade can cut. It wakes when turned three times on the finger.
  - name: the Jar
    short: the jar
    text: A plain clay jar, stopped with wax that bears a huge thumbprint. It wakes when opened a crack.
  - name: the Wheel
    short: the wheel
    text: A wheel taller than a rider, with an eye on every spoke, which rolls after its master. It wakes when spun.
    adds: large
  - name: the Sickle
    short: the sickle
    text: A sickle of white gold, which waxes and wanes with the moon. It wakes when it cuts a lock of its holder’s hair.
  - name: the Seal
    short: the seal
    text: A seal of carnelian, cut with a letter that was dropped from the alphabet. It wakes when pressed into the palm.
  - name: the Pavilion
    short: the pavilion
    text: A pavilion of grey silk, two horse loads when struck, with strange stars inside its roof. It wakes when pitched, which takes a turn.
    adds: large
  - name: the Doll
    short: the doll
    text: A rag doll, much loved, which comes to look like whoever keeps it. It wakes when told a secret.
  - name: the Bow
    short: the bow
    text: A bow +3 of black horn, with no string that anyone can see. It wakes when shot straight up.
  - name: the Chessboard
    short: the chessboard
    text: A chessboard with a game half played, whose pieces have the faces of those present. It wakes when a move is made.
  - name: the Girdle
    short: the girdle
    text: A girdle in the shape of a bronze eel that bites its tail. It wakes when drawn one notch tighter.
  - name: the Conch
    short: the conch
    text: A conch whose spiral goes in farther than its size allows. It wakes when spoken into.
  - name: the Helm
    short: the helm
    text: A helm with a face on each side, of which the hinder one mutters. It wakes when worn back to front.
  - name: the Candle
    short: the candle
    text: A candle as thick as a thigh, with a figure dimly seen in the wax, that never burns down. It wakes when lit.

# How it came to be. Its maker is the founder.
artifact-making:
  - It was made by ${founder}, in one night that lasted nine days.
  - It was made by ${founder}, and cost its maker both eyes.
  - It was won from a god by ${founder}, in a game of riddles.
  - It was made by ${founder}, at the thousandth attempt. The other attempts still turn up.
  - It was dictated by a voice in a well to ${founder}.
  - It was made by ${founder}, out of what was left over from the world.
  - It was stolen from the next world by ${founder}, and has been missed.
  - It was an ordinary thing until it was wept over for a year by ${founder}.
  - It was made by ${founder}, with the taxes of eleven provinces.
  - It was found inside a fallen star by ${founder}, and put to a use for which it was never meant.
  - It is one of a pair made by ${founder}. The other was used once.
  - It was made by ${founder}, and finished by something that came in the night.
  - It was paid as a ransom by the moon to ${founder}.
  - It was made by ${founder}, against the advice of every oracle.
  - It was made by ${founder}, and a hundred volunteers gave it their souls.
  - It was begun by ${founder}, and seven generations of pupils finished it.
  - A stranger with no shadow, who may yet come back, left it in pledge with ${founder}.
  - It was made in secret by ${founder}, from the bars of the moon’s first cage.
  - It was dredged up from an older world by ${founder}, and mended as well as could be.
  - It was made for a wager, which has not been settled, by ${founder}.
  - It fell out of a dream that was being dreamt by ${founder}, and was there in the morning.

# What has become of it since.
artifact-fate:
  - An empire was built on it in ten years, and lost in an afternoon.
  - Its last master used it once, and spent forty years looking for somewhere to hide it.
  - It has been thrown into the sea three times, and has three times been back within the year.
  - Two temples went to war over it, and a cook walked off with it during the battle.
  - It passed as a dowry through six royal houses, none of which has an heir living.
  - For two centuries it lay in a farmer’s barn, and the district was a byword for odd luck.
  - An order of knights was founded to destroy it. They got halfway, and began to find reasons.
  - A child used it in play, and there is a blank on the maps to this day.
  - Nine wizards agreed to keep it by turns. The ninth is still waiting.
  - It saved a city, whose people then stoned its master for fear of it.
  - A conqueror had it buried with him, and the gravediggers with it. One of them had told his wife.
  - The great temple of the capital displays it on feast days. That one is a copy, as the high priest knows.
  - It was sent as tribute to an enemy, in the hope that he would try it. He did.
  - Its masters have all been murdered by their dearest friends, but for one who had none.
  - A saint carried it for fifty years without once using it, and was made a saint for that.
  - The gods met to discuss it, and have not all been on speaking terms since.
  - A slave rose against her owners with it, and her descendants, who reign, want it back.
  - It was lost at dice by a prince who did not know what it was, to a pedlar who did.
  - A whole people left their country to get away from it, and still face away from here to pray.
  - Five companies have gone after it in living memory. One man came back, and keeps bees.
  - It was the charter of a republic, whose citizens drew lots for it yearly until the wrong one won.
  - An emperor had every book that named it burnt, and so made it famous.
  - It ended the last age of the world. Those who hid it thought that this one should have longer.
  - Its last master is still alive, very old, and feels it whenever anyone comes near.
  - A thief stole it from a treasury, and returned it with a note of apology. The treasury had gone.
  - Twins inherited it, and the border between their kingdoms still shows where they disagreed.
  - It was on its way to be destroyed when its escort fell out over who should have the credit.
  - A guild hired it out by the day for a generation, and the lawsuits are still going on.
  - It has chosen a beggar, a queen and a goat as its masters. The goat did least harm.
  - A cult has waited six hundred years for it to be found, and has a list of things to do.

# What its power costs a master.
artifact-price:
  - Each use ages its master 1d4 years.
  - Each use takes a dear memory, which the player must tell.
  - At each use, every ruler within ${100 miles} dreams of its master’s face.
  - Each use costs its master a hit point for good.
  - After each use, its master sleeps for 1d6 hours and cannot be woken.
  - After each use, its master must save against spells to let it out of reach, or anyone else near it.
  - Each use drains the magic from one other item that its master carries, or else a level.
  - Its master can own nothing else worth more than 10 gp; such things are lost within a day.
  - With each use its master looks more like its maker, and at the twentieth is that person.
  - Each use brings 2d6 pilgrims, who follow its master about and expect to be fed.
  - On 1 in 6, a use brings a claimant of 12 HD from another world, 1d6 days later.
  - After each use, its master is blind until the next dawn.
  - Its master can never again refuse a request that is made three times.
  - Each use puts out a star. Astrologers have noticed, and can tell where it was done.
  - After each use it sets its master one task towards its purpose, and sleeps until that is done.
  - Each use makes one friend or retainer a stranger to its master.
  - No magic heals its master, who mends only by rest.
  - Each use consumes jewels worth 500 gp, from the nearest owner who has them.
  - Its master cannot pass a night under the same roof twice running.
  - After each use, its master cannot speak for a day.
  - Each use turns a little of its master to glass. After ten, blunt weapons do double damage.
  - Its master earns no experience in any month in which it is used.
  - "Its former masters attend the present one, unseen by others, and talk: spells fail on 1 in 6."
  - Each use takes a point from one of its master’s abilities, at random, for a year.

# How it lies in a ruin of any realm.
artifact-found:
  - It lies in plain view at the heart of the place, in a ring of the bones of those who reached for it. Whoever steps over them without a greeting is seized, for 3d6 damage.
  - It hangs in seven chains in a hidden chamber. Each takes a turn to cut, and screams.
  - It stands among eleven copies in a sealed room. Nothing strange happens near a copy, which bursts when moved, for 4d6 damage.
  - It is sunk in a block of clear resin, with the last thief. A fire frees both in an hour, and the thief (9th level) is alive.
  - It rests on one pan of a great balance. Unless the same weight takes its place, the chamber closes for a year, in three rounds.
  - It is in a room that is there only from sunset to dark. Whoever is inside after that is gone until the next sunset.
  - text: Its last master holds it still, dead and upright, and lets go only for one who says what they want it for, truly. A liar saves against paralysis or takes the corpse’s place.
    rules-out: large
  - It lies behind three doors, of lead, silver and glass. The first opens to a gift, the second to blood (1d6 hit points), and the third to a knock. Forcing one does 6d6 damage.
  - It is at the bottom of a cistern of quicksilver, ${20 ft} deep, in which nobody can sink. Each turn in the fumes calls for a save against poison, or 2d6 damage.
  - It has been built into the place, and holds it up. Four rounds after it is drawn out everything falls, for 8d6 damage to those inside.
  - It can be seen only in a tall mirror, in an empty room. It can be taken by someone who walks backwards to it with their eyes on the glass.
  - text: It lies under a heap of offerings, all worthless now. Whoever takes it and leaves nothing is followed by the guardians to the ends of the earth.
    rules-out: large
  - It turns slowly in the air, ${30 ft} up, in a shaft of pale light. Nothing that is made of metal can enter the light.
  - text: It is crated and corded for a journey, with a label that names the place of its destruction. The cords tighten on a stranger’s hands, for 2d6 damage a round until cut.
    rules-out: large
  - It lies at the centre of a maze that is only painted on the floor. Crossing a line does 2d6 damage; walking it properly takes six turns, in full view.
  - text: It is the guest of honour at a table laid for a feast, with one seat empty. It cannot be moved until someone has sat through the meal, and saved against poison.
    rules-out: large

# What its guardians are doing.
artifact-watch:
  - keeping a watch that has not been broken for centuries
  - so still that they pass for part of the place, and surprise on 1–4 on 1d6
  - going their round, one always out of sight of the rest
  - setting out the gear of the last comers in tidy rows
  - facing inwards, as if the danger lay there
  - waiting at the threshold, having known of the party for days
  - at rest by turns, with one always awake
  - scoring one more day on a tally that covers everything in reach

# How they may be passed without a fight.
artifact-terms:
  - They are bound to the artifact, never leave the place, and let by one who comes alone and unarmed.
  - They are bound to the artifact and sick of it, and stand aside for anyone who swears to destroy it and can say how.
  - They are bound to the artifact, never leave the place, and give way to whoever beats one of them in single combat.
  - They are bound to the artifact until relieved, and will hand over to any six who swear to stay.
  - They are bound to the artifact, warn once, and never pursue. For the hour of the new moon they sleep.
  - They are bound to the artifact, never leave the place, and bow to whoever tells them its history without a mistake.
  - They are bound to keep the artifact from being taken, but nobody said anything about its being borrowed.
  - They are bound to the artifact, and let anyone in. It is only those who leave with it that they attack.
  - They are bound to the artifact, never leave the place, and cannot harm anyone who is carrying a child or a lamb.
  - They are bound to the artifact, and rise again at each dusk while it is here. A gift of 5,000 gp buys one turn’s blindness.

# Who has studied it.
artifact-sage:
  - a sage who was laughed out of a university, and has kept the list of who laughed
  - a blind sage, who has every book by heart and a parrot for the index
  - a sage who lives in a dry cistern, for the quiet
  - a sage, and the only one to come back from an expedition thirty years ago
  - a sage of fourteen, who inherited the library and has read it
  - a sage who sells eels by day, and wraps them in rejected chapters
  - a sage who was unfrocked for a footnote
  - a sage who answers only in writing, even across a table
  - a sage with one withered hand, who will not say how near it came
  - a sage who moves lodgings every month, and sits facing the door
  - a sage, the ninth of a family that has been writing the same book
  - a sage who is in the debtors’ prison, and finds it good for work
  - a sage who collects skipping rhymes, and finds more in them than in chronicles
  - a sage who once forged relics, and so knows a real one
  - a sage with a few months to live, and no patience
  - a sage who was sent to disprove the legend, and has not dared to report

# What the sage wants for the rest.
artifact-sage-asks:
  - 500 gp, and first sight of it
  - an oath that it will be destroyed
  - a place in the party, and a mule for the books
  - the theft of a rival’s notebook from the nearest stronghold
  - one use of its power, with no questions asked
  - 1,000 gp, to clear a debt before the week is out
  - news of a pupil who went to look for it last spring
  - a night’s protection from those who have also been asking
  - a rubbing of an inscription from any ruin, as proof of competence
  - a magic item to take apart
  - a true account of the worst thing that each of them has done
  - a signed statement, afterwards, that the sage was right

# What the learned have wrong.
artifact-sage-error:
  - Is wrong about its alignment.
  - Does not know that its power has a price.
  - Believes that its guardians died long ago.
  - Thinks that gloves are proof against its penalty.
  - Has its shape wrong, through a copyist’s slip.
  - Sells the same story to a rival party a week later.
  - Makes light of its power, for fear of tempting anyone.
  - Is right in every particular, and has never been believed.
  - Leaves out the worst part of destroying it.
  - Reports every visitor to a lord who wants it.

# Where folklore puts it. It follows one of the sphere’s legends.
artifact-rumour:
  - My grandmother always said that it lay at ${site}, away to the ${way}.
  - The last who went after it were making for ${site}, to the ${way}.
  - text: If it is anywhere it’s at ${site}, and it isn’t alone there.
    needs: guarded
  - The children have a skipping rhyme about it, which ends at ${site}.
  - There’s a sage in town who goes white if you mention ${site}.
  - It was carried ${way} by night, and the bearers were paid off at ${site}.
  - Why do you think that nobody has ever settled near ${site}?
  - An old map in the temple has its picture, drawn just over ${site}.
  - text: A dying pilgrim swore that he had seen it at ${site}, and what guards it.
    needs: guarded
  - Go ${way} as far as ${site}, if you want to find out. I don’t.

# What folklore has wrong.
artifact-lie:
  - Anyone at all can use ${the-prize}, so long as they have fasted for a day.
  - A bishop broke ${the-prize} with a hammer, ages ago. I’ve a piece of it here, for five gold.
  - text: Whatever was set to guard ${the-prize} is dust by now. It’s there for the picking up.
    needs: guarded
  - Whoever so much as touches ${the-prize} will live for ever.
  - A sprinkle of holy water makes ${the-prize} as safe as a spoon.
  - Our own lord has ${the-prize} in the cellar, and that’s where the taxes go.
  - There never was such a thing as ${the-prize}. An innkeeper made it up, to bring in trade.
  - Any good hot fire would be the end of ${the-prize}, if somebody had the nerve.
  - You need only call ${the-prize} by name three times, and it will know you for its master.
  - The king has promised a duchy for ${the-prize}, and no questions asked.

# What is said once it has been taken.
artifact-news:
  - Somebody has brought ${the-prize} out of hiding, and three sets of strangers have been asking who.
  - Every temple bell rang by itself the other night. They say that it means ${the-prize} has been found.
  - There’s a reward posted in the capital for whoever has ${the-prize} now. It doesn’t say alive.

# Where it can be destroyed, when there is no map.
artifact-far:
  - the Glass Mountains, forty days to the east
  - the last island of the western sea, two months’ sail away
  - the dead city of Ur-Kesh, beyond the southern desert
  - the floor of the Great Rift, a month’s march to the north
  - the heart of the Pathless Wood, thirty days from any road
  - the shore of the sunless sea, twelve levels under the earth
  - the summit of the World’s Nail, where the air gives out
  - the inner court of the enemy’s capital, six weeks’ ride away
  - the ice beyond the last whaling station, in the months of dark
  - the source of the Yellow Serpent, ninety days upriver
  - the Fever Coast, where no ship will wait more than a day
  - the crater of Old Mother Smoke, on the far side of three kingdoms

# For a sphere that has none of its own.
artifact-legends:
  - Everyone here has heard of ${the-prize}, and no two tell it alike.

artifact-lines:
  entries:
    name: ${name} of Legend
    sage: ${who}. Has made a life’s study of ${the-prize}.
    lore: Tells its history and purpose freely. For where it lies and how to destroy it, asks ${wants}.
    prize-form: It is known here as ${the-prize}, and wakes for one who calls it by its true name.
    prize-history: It came at last to ${founder}, who took the credit for it.
    prize-found: Nobody in the dungeon knows what it is. What it does in the adventure is the least of its powers, and carries no penalty.
