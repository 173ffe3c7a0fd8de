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
  - needs: [natural]
    bar: boulder
    parts:
      - name: Echo
        seen: An ochre ear is painted beside a crack, from which comes a murmur.
        text: "The crack has kept one echo for centuries: “${watchword}”. That word wakes the boulder in ${second}."
      - name: Boulder
        seen: A boulder with a sleeping face and ochre ears blocks the way ${side}.
        text: It mumbles “Not that one” at every word but “${watchword}” (${first}), for which it rolls aside for a turn. A knock on its back does as well. ${gain}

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
  - needs: [built]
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
  - parts:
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
