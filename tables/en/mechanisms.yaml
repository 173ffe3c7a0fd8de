# Things that are done in one room and matter in another. docs/table-prose.md describes the fields.
mechanism-lines:
  entries:
    short-cut: It is a short cut to ${to}.
    only-way: No other way in plain sight leads to ${to}.

# The same one marks each end of a mechanism.
mechanism-emblem:
  - a heron
  - a hare
  - an owl
  - a toad
  - a ram
  - a boar
  - a crab
  - a stag
  - a fox
  - a cockerel
  - a badger
  - a tortoise
  - a lynx
  - a swan
  - a bull
  - an otter

mechanism-watchword:
  - Candlewick
  - Barley
  - Thimble
  - Hoarfrost
  - Juniper
  - Tallow
  - Bramble
  - Cinder
  - Marigold
  - Flint
  - Vesper
  - Nutmeg

mechanism-winch:
  - needs: [built]
    bar: portcullis
    parts:
      - name: Winch
        furniture: [{kind: wheel, at: corner}]
        seen: A winch stamped with ${emblem} feeds a chain into the ceiling.
        text: "Two people turning for a turn raise the portcullis in ${second}, with a clatter worth a wandering monster check. The pawl is gone: a spike must hold it."
      - name: Portcullis
        seen: The way ${side} is shut by a portcullis that bears ${emblem}.
        text: Too heavy to lift. Its chain runs to the winch in ${first}, and a crank on the far side raises it for a round. ${gain}
  - needs: [built]
    bar: portcullis
    parts:
      - name: Cage
        furniture: [{kind: cage, at: corner}]
        seen: An empty iron cage hangs at waist height from a chain painted red.
        text: It is the counterweight of the portcullis in ${second}, which stays up while the cage holds the weight of two people.
      - name: Portcullis
        seen: A portcullis hangs across the way ${side}, on a chain painted red.
        text: It lifts an inch and no more, until the cage in ${first} is loaded. A treadle behind it lets people through from that side. ${gain}
  - needs: [natural]
    bar: boulder
    parts:
      - name: Windlass
        furniture: [{kind: wheel, at: corner}]
        seen: A windlass of lashed logs is wound with a rope of plaited hair.
        text: Three people can haul up the boulder in ${second} and tie it off. The rope parts after 1d6 hours, unless it is doubled with another.
      - name: Boulder
        seen: A boulder, slung in a rope of plaited hair, plugs the way ${side}.
        text: The rope runs through the roof to the windlass in ${first}. From behind, a shove swings the stone aside for a moment. ${gain}
  - needs: built
    bar: portcullis
    parts:
      - name: Windlass
        furniture: [{kind: wheel, at: corner}]
        seen: A windlass with a brass pawl shows ${emblem} on its drum.
        text: Each click of the pawl lifts the portcullis in ${second} by a hand. Ten let a halfling under, and thirty a mule; every tenth rings through the level.
      - name: Portcullis
        seen: Brass-shod bars close the way ${side}, under ${emblem}.
        text: No lever gets a purchase on them. They answer to the windlass in ${first}, or to a foot bar just beyond. ${gain}
  - tone: grim
    needs: built
    bar: portcullis
    parts:
      - name: Winch
        furniture: [{kind: wheel, at: corner}]
        seen: Wrist irons are riveted to the handles of a winch, and worn thin.
        text: They snap shut on whoever turns it, and open only when the portcullis in ${second} is fully up, three turns later. The noise brings one wandering monster check.
      - name: Portcullis
        seen: Sleeves are caught under the portcullis in the way ${side}.
        text: Their owners ran for it from the winch in ${first}, and were slow. It stays up once fully raised, and has a release behind. ${gain}
  - bar: boulder
    parts:
      - name: Ballast
        seen: A net full of white stones hangs from a cable, with more lying under it.
        text: Loading the rest takes a turn. The net then sinks, and drags the stone in ${second} out of its seat until someone unloads it.
      - name: Boulder
        seen: A white boulder on a taut cable stops the way ${side}.
        text: It is nearly balanced by the net in ${first}, and hums if struck. Anyone behind it can tip it out with one hand. ${gain}

mechanism-word:
  - needs: [built]
    bar: statue
    parts:
      - name: Roster
        seen: A duty roster is cut into the wall, under ${emblem}.
        text: Every watchword is struck out but the last, “${watchword}”. It still satisfies the stone sentry in ${second}.
      - name: Sentry
        seen: A stone sentry fills the way ${side}, with ${emblem} on its shield.
        text: It asks for the word, and steps aside for “${watchword}” (${first}). Anyone who pushes is thrown back for ${light} damage. It ignores those behind it. ${gain}
  - needs: [built]
    bar: statue
    parts:
      - name: Collar
        seen: A huge bronze dog collar hangs on a hook, above a bowl.
        text: The tag reads “${watchword}”, which is the name of the bronze mastiff in ${second}.
      - name: Mastiff
        seen: A bronze mastiff sits in the way ${side}, with a bright band where its collar was.
        text: It bites for ${heavy} damage and lets nobody by, until it is called “${watchword}” (${first}). Then it rolls over. Those who come from behind are only sniffed. ${gain}
  - tone: wry
    needs: [natural]
    bar: boulder
    parts:
      - name: Echo
        seen: An ochre ear is painted beside a crack, from which comes a murmur.
        text: "The crack has kept one echo for centuries: “${watchword}”. That word wakes the boulder in ${second}."
      - name: Boulder
        seen: A boulder with a sleeping face and ochre ears blocks the way ${side}.
        text: It mumbles “Not that one” at every word but “${watchword}” (${first}), for which it rolls aside for a turn. A knock on its back does as well. ${gain}
  - bar: statue
    parts:
      - name: Epitaph
        seen: Under ${emblem}, an epitaph is cut for a child, with a pet name in smaller letters.
        text: The pet name is “${watchword}”. Her father’s image keeps the way in ${second}, and has not heard it since.
      - name: Sentry
        seen: A stone man stands with bowed head in the way ${side}, holding a toy shaped like ${emblem}.
        text: No strength moves him. At “${watchword}” (${first}) he turns to look for her, leaving room to pass for a turn. Footsteps at his back do the same. ${gain}
  - tone: grim
    bar: statue
    parts:
      - name: Scratches
        seen: One word is scratched hundreds of times on the wall, round ${emblem}.
        text: Someone was afraid of forgetting “${watchword}”. It holds back the idol in ${second}.
      - name: Idol
        seen: An eyeless idol, branded with ${emblem}, crouches in the way ${side} with its arms open.
        text: The arms close for ${heavy} damage on anyone who is not whispering “${watchword}” (${first}) all the way past. It never notices those who come from its back. ${gain}
  - bar: web
    parts:
      - name: Knots
        seen: A fringe of grey cords hangs from a peg, each knotted into a letter.
        text: From left to right they spell “${watchword}”, the word by which the web in ${second} was tied.
      - name: Web
        seen: Grey cords, knotted like handwriting, are stretched across the way ${side}.
        text: Each one cut becomes two. Saying “${watchword}” (${first}) slackens them all for an hour, as does a tug at the loose end on the other side. ${gain}

mechanism-token:
  - needs: [built]
    bar: door
    parts:
      - name: Porter
        furniture: [{kind: statue, at: corner}]
        seen: A stone porter holds out a bronze disc embossed with ${emblem}.
        text: The disc opens the door in ${second}. The fingers close on a taker’s wrist for ${light} damage, unless something is first put in the other hand.
      - name: Door
        seen: The door to the ${side} has no handle, only a round hollow in which ${emblem} is cut.
        text: It cannot be forced, and stands open while the disc from ${first} is in the hollow. The far side has a plain latch. ${gain}
  - bar: fungus
    parts:
      - name: Salt
        seen: A crust of pink salt grows from the wall, and nothing lives near it.
        text: A turn’s chipping yields 1d4+1 handfuls. Each shrivels the fungus in ${second} for a day.
      - name: Fungus
        seen: Rubbery fungus chokes the way ${side}. It is scarred where someone spilt pink salt.
        text: It heals as fast as it is cut or burnt, and shrinks from the salt in ${first}. Its folds all point this way, so it can be pushed through from behind. ${gain}
  - bar: web
    parts:
      - name: Fire bowl
        furniture: [{kind: brazier, at: corner}]
        seen: A green flame burns without fuel in a stone bowl.
        text: A torch lit here burns green for three turns, and melts the web in ${second}.
      - name: Web
        seen: A glassy web seals the way ${side}. Green sparks crawl round one melted hole.
        text: Steel and common fire do nothing, but the green flame from ${first} clears it for good. It can be unhooked from behind. ${gain}
  - needs: built
    bar: door
    parts:
      - name: Lodestone
        seen: A black stone carved as ${emblem} clings to an iron plate in the wall.
        text: It slides off sideways, and tugs at mail. Drawn across the door in ${second}, it moves the hidden bolt.
      - name: Door
        seen: The bronze door to the ${side} is blank, but for ${emblem} at the end of a long scratch.
        text: Its bolt is sealed inside, and follows the lodestone from ${first} along the scratch. A knob works it from beyond. ${gain}
  - bar: fungus
    parts:
      - name: Lye jar
        seen: A stoppered jar marked with ${emblem} stands in a bleached ring.
        text: It holds three splashes of lye, each good for ${light} damage or for one passage through the growth in ${second}.
      - name: Fungus
        seen: Shelves of orange fungus overlap across the way ${side}, round a bleached dent.
        text: Blades stick in it, and it is too wet to burn. Lye from ${first} opens a hole until the next day. The shelves fold flat for anyone coming the other way. ${gain}
  - tone: grim
    bar: statue
    parts:
      - name: Mask
        seen: A wax mask of a sleeping face hangs on a nail, and is slightly warm.
        text: The porter in ${second} takes its wearer for dead. It needs a firm pull to come off, and looks more like the wearer each time.
      - name: Porter
        seen: A stone bearer fills the way ${side}. Wax is smeared on its fingertips.
        text: It feels each face, and flings back the living for ${light} damage. The mask from ${first} can be tossed back for the next person. It hinders nobody who is leaving. ${gain}

mechanism-sump:
  - needs: [built]
    bar: water
    parts:
      - name: Pump
        furniture: [{kind: wheel, at: corner}]
        seen: A treadwheel drives a lead pipe stamped with ${emblem}.
        text: Two turns of treading empty the flooded passage in ${second}. It fills again in six hours.
      - name: Flooded passage
        seen: The way ${side} dips under rushing water, beside a lead pipe stamped with ${emblem}.
        text: Nobody can swim against the flow, though it carries people through from the far side. The pump in ${first} empties it. ${gain}
  - needs: [natural]
    bar: water
    parts:
      - name: Spring
        furniture: [{kind: boulder, at: corner}]
        seen: A rust-red spring pours down a hole, beside a round boulder.
        text: Two people can roll the boulder over the hole. The sump in ${second} then drains in a turn, and the spring runs off by a crack.
      - name: Sump
        seen: Rust-red water wells out of the way ${side}, and fills it to the roof.
        text: It comes from the spring in ${first}. The current throws back swimmers from this side, and sweeps them through from the other. ${gain}
  - bar: water
    parts:
      - name: Well
        furniture: [{kind: well, at: corner}]
        seen: A chain hangs taut in a well that steams and smells of eggs.
        text: Hauling it lifts a plug, and lets the hot water out of the passage in ${second}. Bare hands take ${light} damage from the chain.
      - name: Hot water
        seen: The way ${side} lies under boiling water that smells of eggs.
        text: Nobody could wade it and live. The chain in ${first} drains it for good, and so does a second chain on the far side. ${gain}
  - bar: water
    parts:
      - name: Siphon
        seen: A hose of stitched hide droops from a hole, dripping green water.
        text: Sucking hard on it, at the cost of a foul mouthful, starts a flow that clears the sump in ${second} within the hour. It runs until the hose is lifted.
      - name: Sump
        seen: Green water closes the way ${side}, and a hide hose runs down into it.
        text: Weed grows thickly in it, and bars a swimmer going in, though it parts for one coming out. The hose ends in ${first}. ${gain}
  - tone: grim
    bar: water
    parts:
      - name: Sluice
        furniture: [{kind: wheel, at: corner}]
        seen: Long hair is wound round the spindle of a sluice wheel.
        text: Cutting it free takes a turn. The wheel then lets the water out of ${second}, with a sound like a long breath.
      - name: Flooded passage
        seen: Long hair sways in the black water that fills the way ${side}.
        text: Hands push every swimmer gently back to this side. Drained from ${first}, the passage holds nobody at all. ${gain}

mechanism-back-gate:
  - needs: [built]
    bar: portcullis
    parts:
      - name: Lever
        seen: A lever tied with a yellow rag stands by a portcullis.
        text: It raises the portcullis for good, and opens a short way back to ${second}.
      - name: Portcullis
        seen: Beyond a portcullis to the ${side}, a yellow rag flutters on a lever.
        text: The bars will not lift, and the lever, in ${first}, is too stiff for a rope or a pole. Whoever finds the way round gains a short cut.
  - tone: wry
    needs: [built]
    bar: door
    parts:
      - name: Beam
        seen: The door that bears ${emblem} is barred on this side with an oak beam.
        text: Lifting it opens a short way back to ${second}. Dropped again, it holds against any pursuer.
      - name: Door
        seen: The iron door to the ${side} bears ${emblem}, and many dents.
        text: It is barred from ${first}, and cannot be forced. Someone has chalked on it “Go round. It is worth it coming back.”
  - needs: [natural]
    bar: boulder
    parts:
      - name: Chock
        seen: An antler is hammered into the floor, down the tunnel that a boulder shuts.
        text: Knocking it out lets the boulder roll clear, and opens a short way back to ${second}.
      - name: Boulder
        seen: A draught whistles round a boulder in the way ${side}. The tines of an antler show beneath it.
        text: It rocks, but the antler chocks it, and can be knocked out only from ${first}. That would make a short cut.
  - bar: boulder
    parts:
      - name: Wedge
        seen: A wedge painted with ${emblem} is driven under the back of a boulder.
        text: Three blows of a hammer free the stone, which rolls off and leaves ${second} a few steps away.
      - name: Boulder
        seen: A boulder daubed with ${emblem} sits tight in the way ${side}.
        text: Pushing only seats it harder. What holds it is in ${first}, and reaching that by another road would save the walk back.
  - needs: built
    bar: door
    parts:
      - name: Bolts
        seen: Five bolts, each as long as a forearm, are shot across a door that shows ${emblem}.
        text: They draw easily, though the last one squeals. Beyond is the quick road to ${second}.
      - name: Door
        seen: The studded door to the ${side} shows ${emblem}, and five rows of rivets.
        text: The rivets hold bolts, which are drawn from ${first}. Axes have been tried, and one is still stuck in it.
  - tone: grim
    needs: built
    bar: door
    parts:
      - name: Nails
        seen: A door has been nailed up from this side, and the hammer dropped before it.
        text: Drawing the nails takes a turn, and reconnects this room with ${second}. Whoever drove them was shutting something out, and shut it in.
      - name: Door
        seen: The points of many nails come through the door to the ${side}.
        text: It was fastened from ${first}, and no shoulder will shift it. A knock is answered once, the first time only.
  - bar: web
    parts:
      - name: Stay
        seen: One thick strand, pegged beside ${emblem}, holds a web taut.
        text: Slipping it off the peg drops the whole web, and uncovers a direct path to ${second}.
      - name: Web
        seen: Strands like wire fill the way ${side}, with ${emblem} woven into them.
        text: They turn any edge and do not burn. All lead to a single peg in ${first}, which can be glimpsed but not reached.

mechanism-sluice:
  - needs: [built]
    parts:
      - name: Sluice
        furniture: [{kind: wheel, at: corner}]
        seen: Water thunders behind an iron wheel, whose hub bears ${emblem}.
        text: Shutting the sluice takes a turn, and drains the vault in ${second}. The sudden quiet is worth a wandering monster check.
      - name: Flooded vault
        water: true
        seen: At one side, steps go down into a flooded vault, fed by a spout shaped like ${emblem}.
        text: The water holds its hatch shut until the sluice in ${first} is closed. Inside, sealed in wax, are a lantern, four flasks of oil and a silver dagger.
  - parts:
      - name: Dam
        furniture: [{kind: rubble, at: corner}]
        seen: Milky water trickles away beside a heap of stones that chokes a drain.
        text: "Two turns’ digging clears the drain, and empties the pool in ${second}. The last stone comes with a rush: save against paralysis or take ${light} damage."
      - name: Milky pool
        water: true
        seen: A boot sticks out of the wall of a deep, milky pool, far down.
        text: It is too cold to dive in, but drains when the stones in ${first} are cleared. The boot’s owner has a sound mail shirt, a grapnel and six silver arrows.
  - parts:
      - name: Sluice board
        seen: Black water runs along a gutter, past a tarred board on a cord.
        text: Dropping the board into its slot sends the water to the pit in ${second}, which fills in three turns.
      - name: Keg
        water: true
        seen: A tarred keg bobs in black water, deep in a slimy pit under a dry gutter.
        text: The sides cannot be climbed, and it slips any noose. The board in ${first} floats it to the brim. It holds two vials of holy water and a week’s iron rations.
  - parts:
      - name: Bung
        seen: A wooden bung as thick as a thigh, carved with ${emblem}, weeps in the wall.
        text: Working it loose soaks the worker and puts out their light. The pool in ${second} is then gone in two turns.
      - name: Grating
        water: true
        seen: Deep in a pool lies a grating that shows ${emblem}.
        text: Its pins are too fiddly to draw on one breath. With the bung out in ${first}, it gives up a crowbar, a coil of silk rope and a sealed pot of healing salve (1d4 hit points, once).
  - tone: grim
    parts:
      - name: Chain
        seen: A wet chain comes out of the wall, with a child’s ribbon tied to the last link.
        text: Pulling it hand over hand for a turn raises what is sunk in ${second}. For the last few yards it comes too easily, as if helped.
      - name: Sunken cage
        water: true
        seen: A chain, tied with ribbons, goes down into a still pool.
        text: Hauled up from ${first}, it brings a cage whose door has been bent outward. A silver knife and a holy symbol are lashed to the bars.

mechanism-offering:
  - parts:
      - name: Blue caps
        furniture: [{kind: fungus, at: corner}]
        seen: Small blue mushrooms grow in a kerb of white pebbles.
        text: There are 1d4+1, and they wilt an hour after picking. The idol in ${second} takes them as an offering.
      - name: Idol
        furniture: [{kind: statue, at: corner}]
        seen: A squat idol wears a necklace of white pebbles. Its open mouth is stained blue.
        text: Fed a fresh mushroom from ${first}, it breathes on the giver and heals 1d6 hit points, once for each person. It spits out anything else.
  - needs: [built]
    parts:
      - name: Fountain
        furniture: [{kind: fountain, at: corner}]
        seen: A thread of water falls into a basin carved with ${emblem}.
        text: The rim reads “Carry some to him who cannot leave his post.” It means the stone soldier in ${second}.
      - name: Soldier
        furniture: [{kind: statue, at: corner}]
        seen: A stone soldier with cracked lips holds out a cup carved with ${emblem}.
        text: Given water from ${first}, he drinks, and touches the giver’s weapon. It counts as magical, with +1 to hit, until the next dawn. He does so once a day.
  - parts:
      - name: Stone cub
        seen: A stone bear cub lies on its back, broken off at the paws.
        text: It weighs ${40 lb}, and whimpers when it is carried away from ${second}, where its mother is.
      - name: She-bear
        furniture: [{kind: statue, at: corner}]
        seen: A stone she-bear bends over four small broken paws.
        text: When the cub from ${first} is set on them, she licks whoever carried it. That person succeeds at the next saving throw that they would have failed.
  - parts:
      - name: Embers
        furniture: [{kind: brazier, at: corner}]
        seen: Coals glow without wasting in a pan stamped with ${emblem}.
        text: One can be carried for an hour in a helmet or a pot. The old woman in ${second} has been waiting for it.
      - name: Idol
        furniture: [{kind: statue, at: corner}]
        seen: A stone crone holds her hands over a cold dish that bears ${emblem}.
        text: Warmed with a coal from ${first}, she sighs, and names the nearest trap and how it is sprung. She has nothing more to say until the next new moon.
  - parts:
      - name: Clapper
        seen: A bell’s clapper, cast as ${emblem}, has been hammered into a crack.
        text: It comes out with a minute’s rocking, and quivers in the hand when pointed at ${second}.
      - name: Dumb bell
        seen: A small bell with ${emblem} on its lip hangs from the roof, and has no tongue.
        text: Given its clapper from ${first}, it rings once by itself. All who hear are rid of fear and sleep, and have +1 on saving throws for six turns.
  - tone: grim
    parts:
      - name: Eyes
        seen: Two eyes of white stone lie in a saucer, and have rolled to face the way in.
        text: They belong to the idol in ${second}. Whoever pockets them sees the inside of the pocket on every blink.
      - name: Idol
        furniture: [{kind: statue, at: corner}]
        seen: A kneeling idol gropes before it. Its sockets are chipped and empty.
        text: With its eyes back from ${first}, it stares just over the giver’s shoulder, and covers its face. That person cannot be surprised for a day, and cannot sleep.

mechanism-spyhole:
  - needs: [built]
    parts:
      - name: Eyepiece
        seen: A brass eyepiece juts from the wall, under ${emblem}.
        text: Wiped clean, it shows all of ${second} from above, by a chain of mirrors, in a dim grey light. Those who watch for a turn cannot be surprised there.
      - name: Lens
        seen: A brass boss in the ceiling shows ${emblem} with one glass eye.
        text: It is the far end of the eyepiece in ${first}. A dab of mud blinds it.
  - parts:
      - name: Whispering hole
        seen: A hole at head height is ringed with white handprints, and polished by ears.
        text: Every sound in ${second} is heard here. A turn’s listening tells how many are there, and what they are doing. A voice sent back seems to come from the air.
      - name: Handprints
        seen: White handprints ring a funnel in the roof.
        text: It carries every word to ${first}, and back. A cloak would stop it.
  - parts:
      - name: Basin
        furniture: [{kind: cauldron, at: corner}]
        seen: A stone basin of still water has half a violet crystal at the bottom.
        text: With all lights out, the water shows whatever is round the other half, which is now in ${second}. Each look lasts a round, and it gives three a day.
      - name: Crystal
        seen: Half a violet crystal is wedged in a crack, and is always wet.
        text: The basin in ${first} sees through it. It can be prised out, and left or thrown anywhere on this level.
  - parts:
      - name: Wire
        seen: A fine wire ends at a horn cup, beneath a scratch of ${emblem}.
        text: "Held to the ear, the cup gives every footfall in ${second}: how many, how heavy, and whether shod. Plucking the wire makes a twang there."
      - name: Peg
        seen: A wire is strained from a peg cut like ${emblem}, and leaves by a pinhole.
        text: It passes each tremor to the cup in ${first}. A pinch of wax deadens it.
  - tone: grim
    parts:
      - name: Hood
        seen: A leather hood with no eyeholes hangs from a hook, its laces undone.
        text: The wearer sees out of the skull in ${second}, and feels how cold it is. After three rounds the laces start to tie themselves, and must be cut.
      - name: Skull
        seen: A skull is wedged high up, with scraps of lacing round the jaw.
        text: It lends its sight to the hood in ${first}, and may be carried elsewhere. Its teeth chatter while it is in use.
  - parts:
      - name: Sand tray
        seen: A tray of fine sand, with ${emblem} on its rim, rests on a ledge.
        text: Tiny footprints appear in it wherever anyone treads in ${second}. Smoothing it with a hand wipes out the real tracks too.
      - name: Studs
        seen: Four studs, each stamped with ${emblem}, are set far apart at the foot of the walls.
        text: They bound what the tray in ${first} can show. Prising out any one leaves the sand blank.

mechanism-lure:
  - needs: [built]
    parts:
      - name: Bell pull
        seen: A green bell pull hangs beside a plate engraved with ${emblem}.
        text: It rings the bell in ${second}. Whatever lives next door to that room goes to look on 1–4 on 1d6, and stays a turn. Nobody is fooled a third time.
      - name: Bell
        seen: A bell engraved with ${emblem} hangs high up, from a green cord.
        text: It is rung from ${first}, and draws the neighbours here, away from their own rooms.
  - parts:
      - name: Mouthpiece
        seen: A mouthpiece of yellow horn is set into the wall.
        text: Blown, it roars in ${second}. Whoever is there flees for a turn on 1–3 on 1d6, unless mindless. It works once on each.
      - name: Horn
        seen: The mouth of a huge yellow horn gapes from the wall, with fangs painted round it.
        text: It is blown from ${first}, loudly enough to empty this room. Until then it only sighs.
  - parts:
      - name: Hearth
        furniture: [{kind: hearth, at: corner}]
        seen: A hearth, crusted with orange soot, draws sideways into a crack.
        text: Its smoke comes out in ${second}. Meat roasted here draws the level’s next wandering monster there instead; a damp fire drives out all that breathe for three turns.
      - name: Crack
        seen: Orange soot fans out from a crack at knee height.
        text: It is the flue of the hearth in ${first}. A fire there can bait this room, or smoke it out.
  - parts:
      - name: Hopper
        seen: A funnel marked with ${emblem} opens in the wall, and is crusted with old meal.
        text: Food tipped in comes out in ${second}. Beasts within two rooms of that remember the sound, and spend 1d4 turns there.
      - name: Spout
        seen: A spout shaped like ${emblem} has been licked to a shine.
        text: It is fed from ${first}, and the local beasts still check it. Banging on it brings them just as well, but angry.
  - tone: grim
    parts:
      - name: Bellows
        seen: A small pair of bellows is fixed to a pipe, under a drawing of a cradle.
        text: Working them makes an infant cry in ${second}. The next wandering monster goes there instead, at a run. The crying lasts a little longer than the pumping.
      - name: Doll
        seen: A clay doll with an open mouth is mortared into the wall. Claws have scored the rock all round it.
        text: A reed in its throat is blown from ${first}. Breaking the doll silences it.
  - parts:
      - name: Lamp niche
        seen: A niche lined with polished tin has ${emblem} embossed at the back.
        text: A light stood here shines out in ${second}, and seems to be carried about. Sentries next to that room leave their post to see, 3 times in 6.
      - name: Reflector
        seen: A tin dish, cut out like ${emblem}, turns on a thread below a slot.
        text: It scatters whatever light is put in the niche in ${first}. Taken down, it makes a poor mirror.

mechanism-refuge:
  - parts:
      - name: Lamp
        seen: A clay lamp, shaped like ${emblem}, sits in a sooty niche.
        text: It holds oil for two nights. Lit in the ring in ${second}, it keeps wandering monsters away.
      - name: Ring
        furniture: [{kind: circle, at: corner}]
        seen: A ring is cut in the floor, round a sooty hollow shaped like ${emblem}.
        text: While the lamp from ${first} burns in the hollow, no wandering monster enters the room, and a party can sleep here.
  - needs: [built]
    parts:
      - name: Crank
        furniture: [{kind: rack, at: corner}]
        seen: A rack holds one iron crank, with a three-sided end and a tag that shows ${emblem}.
        text: It fits the socket in ${second}. In a fight it serves as a club.
      - name: Shutters
        seen: The edge of an iron shutter shows above each way out. A three-sided socket in the wall is marked with ${emblem}.
        text: The crank from ${first} lowers or raises them all in two rounds, and they rise if it is drawn out. Nothing on this level can break them.
  - needs: [natural]
    parts:
      - name: Moss
        seen: Silver moss that smells of camphor hangs from the roof, cut in neat squares.
        text: Enough is left for two nights’ burning in the fire pit in ${second}. Elsewhere its smoke just drifts off.
      - name: Fire pit
        furniture: [{kind: hearth, at: corner}]
        seen: Sleeping figures are painted round a fire pit, whose silver ash smells of camphor.
        text: Moss from ${first}, burnt here, lays a smoke across every way in. No wandering monster will cross it for eight hours.
  - parts:
      - name: Chalk
        seen: A stick of blue chalk lies in a hollow shaped like ${emblem}.
        text: There is enough to mend the line in ${second} three times. On any other stone it is only chalk.
      - name: Blue line
        furniture: [{kind: circle, at: corner}]
        seen: A blue line encloses ${emblem}, and is scuffed through in one place.
        text: Closed with the chalk from ${first}, it hides those within from sight and scent until one of them steps out or shouts.
  - tone: grim
    parts:
      - name: Shrouds
        seen: Clean shrouds, each stitched with ${emblem}, are folded on a ledge.
        text: There are eight, and each fits whoever takes it. They are meant for the shelves in ${second}.
      - name: Shelves
        seen: Shelves the length of a body are cut in the wall, below ${emblem}.
        text: No monster disturbs a sleeper here who wears a shroud from ${first}. In the morning each finds that their hands have been crossed for them.
  - parts:
      - name: Ladder
        seen: A jointed ladder, branded with ${emblem}, lies folded behind a stone.
        text: It weighs ${20 lb}, and its hooks match the sockets in ${second}.
      - name: Loft
        seen: Two sockets and ${emblem} show under a dark opening, high in an overhang.
        text: The ladder from ${first} reaches a dry loft with room for six. With it drawn up, only things that fly can trouble their rest.

mechanism-riddle:
  - needs: [built]
    parts:
      - name: Half a plaque
        seen: The left half of a plaque is bolted to the wall, under ${emblem}.
        text: It reads “First the moon, then…” The rest is in ${second}, and it opens the locker in ${third}.
      - name: Half a plaque
        seen: The right half of a plaque lies on the floor, and shows ${emblem}.
        text: It reads “…the fish, and never the sun.” It matches the half in ${first}, and is meant for ${third}.
      - name: Locker
        seen: "An iron locker in the wall bears ${emblem} and four studs: sun, moon, fish and crown."
        text: Moon and then fish (${first}, ${second}) opens it, and any other pair jabs for ${light} damage. It holds thieves’ tools and a true plan of this level, without its secret doors.
  - needs: [natural]
    parts:
      - name: Painting
        seen: A painted hunter with one red hand strikes a tall stone twice.
        text: It shows the first half of the tune for the stones in ${third}. His trail of red dots leads on to ${second}.
      - name: Painting
        seen: A painted hunter with one red hand strikes a short stone once, and a spear falls to him.
        text: It ends the tune that starts in ${first}, and is played in ${third}.
      - name: Ringing stones
        furniture: [{kind: stalagmite, at: scattered}]
        seen: Stalagmites, tall and short, each bear the print of a red hand.
        text: Two blows on the tallest and one on the shortest (${first}, ${second}) shake down a silver-headed spear. Any other tune brings down stones, for ${light} damage.
  - tone: wry
    parts:
      - name: Skeleton
        furniture: [{kind: bones, at: corner}]
        seen: A skeleton in a striped scarf clutches a scrap of leather.
        text: It reads “Our things are under the cairn with ${emblem}. Pim knows which side is safe.” Pim is in ${second}, and the cairn in ${third}.
      - name: Skeleton
        furniture: [{kind: bones, at: corner}]
        seen: A small skeleton in a striped scarf lies with one arm out.
        text: This is Pim, whose friend lies in ${first}. “Mossy side” is scratched on his bracer, for the cairn in ${third}.
      - name: Cairn
        furniture: [{kind: rubble, at: corner}]
        seen: A cairn, mossy on one side, has ${emblem} scratched on its top stone.
        text: Opened from any other side (${first}, ${second}), it fires a crossbow for ${heavy} damage. It hides that, 20 bolts, a rope ladder and three flasks of oil.
  - parts:
      - name: Tally
        seen: Beside ${emblem}, four strokes are cut in the rock, and then a gap.
        text: Four is the first number for the dial in ${third}. The other is in ${second}.
      - name: Tally
        seen: A gap and then seven strokes follow a carving of ${emblem}.
        text: Seven comes after the number in ${first}, on the dial in ${third}.
      - name: Dial
        seen: A stone dial with nine notches has ${emblem} for a pointer.
        text: Four, then seven (${first}, ${second}) slides it out, with a hooded lantern, a grapnel and ten silver sling bullets. A wrong try jams it for an hour.
  - tone: grim
    parts:
      - name: Confession
        seen: "“I held the lamp” is scratched low down, beside ${emblem}."
        text: It is one of two confessions, with that in ${second}. The mouth in ${third} wants to hear both.
      - name: Confession
        seen: Under ${emblem}, a different hand has cut “I laid the last stone”.
        text: With the words in ${first}, it answers the question asked in ${third}.
      - name: Walled niche
        seen: A niche is walled up with stones that bear ${emblem}. A mouth-sized gap is left.
        text: A whisper asks “Who did this?” Told both confessions (${first}, ${second}), it pushes out a silver dagger and two vials of holy water, and begins to cry. A lie costs ${light} damage from cold.

mechanism-weights:
  - needs: [built]
    parts:
      - name: Step
        furniture: [{kind: dais, at: corner}]
        seen: A low step, inlaid with ${emblem}, stands a little proud of the floor.
        text: It sinks under a person, with a far-off clank. While its twin in ${second} is down too, the grille in ${third} is open.
      - name: Step
        furniture: [{kind: dais, at: corner}]
        seen: A low step is inlaid with ${emblem}, and two footprints.
        text: It sinks under a person’s weight. With the step in ${first}, it opens the grille in ${third}.
      - name: Grille
        seen: A shield and a sword gleam in a niche, behind a grille with two bolts. Each bolt bears ${emblem}.
        text: One bolt draws back while the step in ${first} is weighted, and the other for ${second}. The sword’s edge is silvered.
  - parts:
      - name: Rope
        seen: A knotted rope, dyed blue, hangs from a hole in the roof.
        text: While someone hangs on it, the slab in ${second} stays up. It is greased, and slips any knot in a turn.
      - name: Slab
        furniture: [{kind: boulder, at: corner}]
        seen: A blue rope runs down from the roof to a ring in a slab of rock.
        text: Only a weight on the other end, in ${first}, lifts it. Beneath are twelve torches, a pick and a salve that heals 1d4 hit points, twice. If it drops, it does ${heavy} damage.
  - parts:
      - name: Sand bucket
        seen: A leaking bucket hangs from a copper wire, above a heap of black sand.
        text: Filled, it sinks, and opens the hatch in ${second}. It runs empty in four rounds, so someone must stay and fill it, or run.
      - name: Hatch
        seen: A copper wire runs to a small stone hatch, with black sand in its hinges.
        text: It is open while the bucket in ${first} is full, and snaps shut for ${light} damage. Inside are a steel mirror, a silver holy symbol and wolfsbane.
  - parts:
      - name: Stirrup
        seen: An iron stirrup, engraved with ${emblem}, dangles at knee height.
        text: Standing in it draws a rod out of the lid in ${second}. It creeps back as soon as the weight is off, so a full pack or a friend must stay.
      - name: Lid
        seen: A stone lid with ${emblem} on it is pinned shut by an iron rod.
        text: The stirrup in ${first} withdraws the rod. Under the lid, in grease, are a steel helmet, a dozen spikes and a mallet.
  - parts:
      - name: Drip jar
        seen: A jar painted with ${emblem} hangs from a lever, just clear of a steady drip.
        text: Moved under the drip, it fills in six turns; a waterskin does it at once. Its weight then lifts the shutter in ${second}.
      - name: Shutter
        seen: A slate shutter, painted with ${emblem}, has no handle.
        text: It rises while the jar in ${first} is full. Behind are six wax candles, a tinderbox and a phial that allows a second save against one poison.

mechanism-ambush:
  - needs: [built]
    parts:
      - name: Cleat
        seen: A tarred rope comes through the wall, and is made fast to a cleat beside a peephole.
        text: The hole shows the iron lamp ring in ${second}. Cutting the rope drops it, once.
      - name: Lamp ring
        seen: A great iron lamp ring hangs from a tarred rope, which leaves through the wall.
        text: Loosed from ${first}, it falls on 1d4 of those in the room, who save against paralysis or take ${heavy} damage.
  - parts:
      - name: Peg
        seen: A bone peg holds a cord of twisted gut, which runs off along the roof.
        text: Pulling it drops the net in ${second}. It takes two people a turn to hoist it again.
      - name: Net
        seen: A net of twisted gut, weighted with stones, is slung under the roof.
        text: The peg in ${first} drops it. All beneath save against paralysis, or are held for 1d4 rounds.
  - parts:
      - name: Capstone
        furniture: [{kind: boulder, at: corner}]
        seen: A flat stone, crusted with yellow, lies beside a hissing vent.
        text: Sliding it over the vent sends the steam to ${second}, a round later. The pressure takes an hour to build again.
      - name: Holes
        seen: Small holes in the floor are crusted with yellow, and faintly warm.
        text: When the vent in ${first} is capped, they scald all here for ${light} damage, and fill the room with fog for a turn.
  - parts:
      - name: Prop
        seen: A timber marked with ${emblem} sticks through the wall, with a mallet hung on it.
        text: One blow drives it out, and empties the shelf in ${second}. It cannot be reset.
      - name: Lime shelf
        seen: Sacks leak white powder from a high shelf, which rests on one timber.
        text: Tipped from ${first}, the quicklime blinds everyone here for 1d4 rounds, unless they save against breath.
  - parts:
      - name: Oil channel
        seen: A greasy groove slopes into the wall, below ${emblem}.
        text: Two flasks poured here spread across ${second} in a turn, and a spark follows them in a round.
      - name: Grooves
        seen: Blackened grooves branch out from a hole shaped like ${emblem}.
        text: Filled and lit from ${first}, they burn for two rounds, doing ${light} damage in each to all who stay.
  - tone: grim
    parts:
      - name: Handle
        seen: A handle wrapped in soft leather is set beside a peephole, with a cushion to kneel on.
        text: Turning it draws the air out of ${second}. Someone liked to watch.
      - name: Vents
        seen: Scratches crowd round a few small vents, and round a bead of glass.
        text: After three rounds of cranking in ${first}, flames die here, and all that breathe must leave or take ${light} damage a round.

mechanism-pointer:
  - needs: [built]
    parts:
      - name: Model
        furniture: [{kind: table, at: corner}]
        seen: A stone table bears a model of one room, with ${emblem} on its tiny floor.
        text: It is ${second}, as anyone who has been there can tell. A flap in its ${side} wall swings open, and shows how the secret door there works.
      - name: Inlay
        seen: The floor is inlaid with ${emblem}.
        text: This is the room of the model in ${first}. Those who have studied that find the secret door to the ${side} without a roll.
  - parts:
      - name: Moths
        furniture: [{kind: cage, at: corner}]
        seen: Pale moths flutter in a wicker cage, all pressing to one side.
        text: Let out, they fly at a walking pace to ${second}, and settle round the secret door there. They come home in an hour.
      - name: Wings
        seen: The wings of pale moths litter the floor.
        text: The moths caged in ${first} come here if they are freed, and outline the secret door to the ${side}.
  - parts:
      - name: Smoked glass
        seen: A disc of smoked glass hangs on a thong, under a daub of ${emblem}.
        text: Through it, a line of shining footprints is seen to lead to ${second}, and into the wall there.
      - name: Daub
        seen: A daub on the wall shows ${emblem}, peering through a disc.
        text: Seen through the glass from ${first}, the secret door to the ${side} shines, and so does the place to press.
  - parts:
      - name: Needle
        seen: A needle floats on a cork in a cup that shows ${emblem}.
        text: Wherever the cup is carried on this level, it points not north but at the secret door in ${second}.
      - name: Daub
        seen: A smear of rust on the wall has the shape of ${emblem}.
        text: The needle from ${first} spins here, and then settles on the catch of the secret door to the ${side}.
  - tone: grim
    parts:
      - name: Wet prints
        seen: Small wet footprints start from a drawing of ${emblem}, and never dry.
        text: New ones form ahead of anyone who follows. They lead to ${second}, and wait whenever the party falls behind.
      - name: Daub
        seen: A child has drawn ${emblem} on the wall, very low.
        text: The prints from ${first} end on tiptoe here, and a wet hand marks where the secret door to the ${side} is pressed.
