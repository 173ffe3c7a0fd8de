# What holds all over a level, and the chutes that lead down from one.

level-light:
  - None but what the party brings.
  - {text: Dark. Iron brackets at every corner will hold a torch., needs: built}
  - {text: "Unlit, though a few wall lamps have a turn’s oil left.", needs: built}
  - {text: Dark; limewash throws a lantern’s glow round the next bend., needs: built}
  - {text: "None. Old soot drinks the light, and faces blur at ten paces.", needs: built}
  - {text: "Dark, with a dab of glowing paint over each way out.", needs: built}
  - {text: The candle niches are all empty., needs: built}
  - {text: "Tin reflectors, once wiped, carry one flame the length of a passage.", needs: built}
  - Pitch dark, and so still that flames stand straight.
  - Dark. A steady draught makes bare candles useless.
  - None; damp air gives every lamp a halo, seen from far off.
  - Unlit. Those who live here notice a torch before they hear its bearer.
  - {text: "Specks of green mould show the walls, after a turn without a flame.", needs: natural}
  - {text: "Black, but wet rock flashes back a lantern from far ahead.", needs: natural}
  - {text: "A few glow-worms, too faint to walk by.", needs: natural}
  - {text: "None has ever reached here, and the small life is blind.", needs: natural}
  - {text: Dark. Crystals in the rock glimmer for a breath after a lamp has passed., needs: natural}
  - {text: "None. Flames burn low here, and lean back the way that they came.", tone: grim}
  - {text: "Every lamp has been taken down and broken, carefully.", tone: grim, needs: built}
  - {text: Dark. Burnt-out torches lie closer together the farther one goes., tone: grim}
  - {text: "None, in spite of notices asking the last one out to snuff the lamps.", tone: wry, needs: built}

level-ceilings:
  - {text: "Barrel vaults, ${12 ft} at the crown.", needs: built}
  - {text: "Flat slabs at ${10 ft}, with cracks that take a spike.", needs: built}
  - {text: "Brick arches, ${15 ft} up and furred with nitre.", needs: built}
  - {text: "Oak beams at ${10 ft}, sound enough to hang from.", needs: built}
  - {text: "Ribbed, rising to ${20 ft}; voices ring.", needs: built}
  - {text: "Rough-hewn, ${12 ft} high, with every pick mark showing.", needs: built}
  - {text: "Plaster on laths at ${12 ft}. It falls in plates if prodded.", needs: built}
  - {text: "Stepped inwards, course by course, to ${15 ft}.", needs: built}
  - {text: "Shallow domes of ${15 ft}, each with a lamp hook.", needs: built}
  - {text: "Coffered stone, ${12 ft} overhead, once painted blue.", needs: built}
  - {text: "Pointed vaults of ${18 ft}, tied with iron rods.", needs: built}
  - {text: "From ${10 ft} at the edges to ${25 ft}, hung with stone straws.", needs: natural}
  - {text: "One tilted bed of rock, about ${12 ft} up.", needs: natural}
  - {text: "They narrow into rifts, out of sight above ${30 ft}.", needs: natural}
  - {text: "Scooped into domes by water, ${15 ft} at most.", needs: natural}
  - {text: "Jammed blocks at ${20 ft}, which sift grit after a shout.", needs: natural}
  - {text: "Smooth and sweating, ${12 ft} or so.", needs: natural}
  - {text: "Chalk studded with flints, ${15 ft} high.", needs: natural}
  - {text: "About ${12 ft}. The dust up there is marked by hands.", tone: grim}
  - {text: "Some ${15 ft}, and they tick and settle just behind the party.", tone: grim}

level-doors:
  - {text: "Oak, strapped with iron and swollen in their frames.", needs: built}
  - {text: "Elm planks with a gap beneath, which shows any light.", needs: built}
  - {text: Green bronze over wood; they boom when forced., needs: built}
  - {text: "Stone leaves on pivots, slow and almost silent.", needs: built}
  - {text: "Tarred pine, which burns through in two turns.", needs: built}
  - {text: "Studded, each with a shuttered peephole.", needs: built}
  - {text: Hung to swing shut unless they are wedged., needs: built}
  - {text: "Riveted sheet iron, on hinges that shriek without oil.", needs: built}
  - {text: "Faced with leather, so that little is heard through them.", needs: built}
  - {text: "Low and broad, with brackets for a bar on both sides.", needs: built}
  - {text: "Panelled ash, numbered in flaking red.", needs: built}
  - {text: Few or none. Chambers open through low arches of rock., needs: natural}
  - {text: "Only clefts, which a cloak and two spikes would curtain.", needs: natural}
  - {text: "Bare openings, so that smells travel several chambers.", needs: natural}
  - {text: "Water-worn mouths, each with a sill to trip on.", needs: natural}
  - {text: Ragged gaps; loose stone would wall one up in three turns., needs: natural}
  - {text: "Rounded holes, with old pegs where hides once hung.", needs: natural}
  - {text: "Heavy oak. All the bolts were fitted later, in a hurry.", tone: grim, needs: built}
  - {text: "Planks, gnawed along the bottom from both sides.", tone: grim, needs: built}
  - {text: "Oak, marked PUSH on the side that pulls.", tone: wry, needs: built}

level-corridors:
  - {text: "Flagged, with a dry gutter down one edge.", needs: built}
  - {text: "Herringbone brick, on which nailed boots ring.", needs: built}
  - {text: "Beaten earth, which keeps tracks for a week.", needs: built}
  - {text: Rutted by barrow wheels; a runner may turn an ankle., needs: built}
  - {text: "Dressed stone, with a handrail groove to follow in the dark.", needs: built}
  - {text: "Cobbled, and humped along the middle to shed water.", needs: built}
  - {text: "Buttressed every ten paces, with room to hide behind each.", needs: built}
  - {text: Laid with rotten matting that deadens footfalls., needs: built}
  - {text: "Cracked red tiles, some of which clink.", needs: built}
  - {text: "Sanded, and plastered to shoulder height.", needs: built}
  - {text: "Slate underfoot, slick wherever it is damp.", needs: built}
  - {text: "Winding tubes floored with clay, which takes prints.", needs: natural}
  - {text: "Old stream beds, full of rattling cobbles.", needs: natural}
  - {text: "Tall fissures, with ledges that a climber could follow.", needs: natural}
  - {text: "Rippled flowstone, slippery at a run.", needs: natural}
  - {text: "Deep in dry sand, and very quiet.", needs: natural}
  - {text: A scramble over fallen slabs; mules must be led., needs: natural}
  - {text: "Shaped like keyholes, and they carry whispers a long way.", needs: natural}
  - {text: "Dusty at the edges. Down the middle, something has been dragged, often.", tone: grim}
  - {text: "They return each footstep a little late, and once too often.", tone: grim}
  - {text: "Chalked with arrows by earlier parties, in both directions.", tone: wry}

chutes:
  - look: One slab is cleaner than its neighbours, and has no mortar.
    trigger: It tips under the second person to cross.
    fall: Greased stone drops the victim a level, for 1d6 damage; a rope held above stops the slide.
    needs: built
  - look: A hatch with a worn sill opens on a polished slope.
    trigger: Leaning in to look is safe, but the sill turns under a foot.
    fall: The ride is long and dark, and ends in a drop for 1d4 damage.
    needs: built
  - look: Coal dust fans out from a pair of iron flaps.
    trigger: They part under more than a child’s weight.
    fall: The fall does 1d6 damage, and blackens the faller from head to foot.
    needs: built
  - look: Three steps lead down into a hole, with a hinge along each.
    trigger: The third folds all of them flat.
    fall: Whoever is on them slides away for 1d4 damage, and loses whatever was in hand.
    needs: built
  - look: Grey boards sag over a square of darkness.
    trigger: They bear one person, but not two.
    fall: A brick spiral delivers both below, for 1d6 damage each.
    needs: built
  - look: A lead-lined funnel takes the drips from overhead.
    trigger: "Its rim is slimed: anyone who runs or fights beside it slips on 1–2 on 1d6."
    fall: The pipe does 1d4 damage, and puts out all flames.
    needs: built
  - look: The ground dishes towards a glassy hole.
    trigger: A step on to the shine, and there is no grip.
    fall: The slide twists twice and does 1d6 damage; a spike driven first will hold a rope.
    needs: natural
  - look: Gravel trickles into a dimple in the floor.
    trigger: Standing there for a round sets all of it running.
    fall: The victim goes down with it, for 1d4 damage and a great noise.
    needs: natural
  - look: A crust of lime sounds hollow, and a draught whistles at its edge.
    trigger: Anyone in metal armour breaks through.
    fall: A wet gullet carries them down, for 1d6 damage.
    needs: natural
  - look: A tongue of wet clay, scored by fingers, slopes into a slot.
    trigger: It lets go of whoever stoops to see the marks.
    fall: The landing is soft and does no harm, but nothing can climb back.
    needs: natural
  - look: Sacking has been pegged flat and strewn with dirt; one corner flutters.
    trigger: It tears at the first step.
    fall: The shaft beneath bends into a slide, for 1d6 damage.
  - look: A knotted rope hangs into a steep, smooth burrow.
    trigger: It is rotten below the third knot.
    fall: The rest of the way is quick, and costs 1d4 damage.
  - look: A smooth hole breathes warm air. Fingernails are lodged in its lip.
    trigger: The lip crumbles under anyone who kneels there.
    fall: The fall does 1d6 damage, and those above hear it end, but no cry.
    tone: grim
  - look: A small sign says MIND THE, and the rest is too faint to read from here.
    trigger: The flap is just in front of it.
    fall: The reader arrives a level down, with 1d4 damage.
    tone: wry
