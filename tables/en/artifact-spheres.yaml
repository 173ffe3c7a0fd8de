# The parts of an artifact that belong to its sphere. A power suits any form, and a destruction any place: “there” is
# wherever the map puts it. docs/table-prose.md lists the fields.

artifact-winter-powers:
  - name: ${name} of the Long Vigil
    adds: lawful
    purpose: To keep what is precious unchanged until it is needed.
    text: Once a month, everything within ${300 ft} but those whom its master names is locked in clear ice, unharmed and unageing, until the master says otherwise. A creature of 10 HD or more may save against paralysis.
  - name: ${name} of the White Truce
    adds: lawful
    purpose: To end wars by making them impossible to fight.
    text: Once a season, snow falls chest-deep in one night on every armed camp within ${30 miles}, and on nothing else. For a month no force of more than twenty can march there.
  - name: ${name} of the Glass Road
    adds: neutral
    purpose: To lead a people across the sea to a land that they were promised.
    text: At will, any water or cloud within ${1 mile} freezes hard enough for wagons, and thaws a day later. Ships are held fast, and swimmers save against breath or are trapped beneath.
  - name: ${name} of the Year Without Spring
    adds: chaotic
    purpose: To starve the lowlands until they kneel.
    text: Its master may halt the seasons at midwinter for ${60 miles} around. Nothing grows, travel is at half speed, and a night without a fire does 1d6 damage. Each month, one settlement sends to ask for terms.
  - name: ${name} of the Cold Heart
    adds: chaotic
    purpose: To cure the world of love.
    text: Once a day, all within ${60 ft} save against spells or cease for a year to care for anyone. Retainers leave, guards stand aside, and allies will not lift a hand for one another.

artifact-winter-makers:
  - a queen who ruled from a glacier
  - the last survivor of an army lost in the snow
  - three sisters who had never seen a summer

artifact-winter-signs:
  - Breath smokes within ten paces of it.
  - A few flakes of snow are always falling on it.
  - Frost spreads from it in the shape of ferns.

artifact-winter-penalties:
  - The meddler saves against paralysis or becomes a statue of ice, which must be kept from melting for a year and a day to live again.
  - The blood freezes, for 1d6 × 10 damage. A survivor is never warm again, and heals only beside a fire.
  - The arm that touched it shatters like an icicle, with no save, and 1d3 levels go with it.

artifact-winter-destructions:
  - One ember of the first hearth still glows there. Fed for three nights on the doors of seven homes, freely given, it melts the artifact.
  - A snowdrop flowers there on one morning of the year, the first of spring. The artifact must be set down where the shoot will pierce it.

artifact-winter-legends:
  - There was a year with no harvest at all, and it was ${the-prize} that did it.
  - When a frost comes out of season, old folk say that someone has touched ${the-prize}.

artifact-tide-powers:
  - name: ${name} of the Dry Path
    adds: lawful
    purpose: To bring captives home.
    text: Once a week, any sea or river parts for a day along a lane ${60 ft} wide and up to ${30 miles} long. It closes when its master wills, and those inside save against breath or drown.
  - name: ${name} of Nine Springs
    adds: lawful
    purpose: To see that nobody is ever made to pay for water.
    text: Once a year it opens a spring, in any ground, that becomes a navigable river within a month and never fails. At will it gives a jet that throws down all in a line of ${60 ft}, for 4d6 damage.
  - name: ${name} of the Drowned Fleet
    adds: neutral
    purpose: To make the sea give back what it has taken.
    text: Once a month, 2d6 wrecks rise from any water in sight, cargo and all. Their drowned crews (thirty each, 2 HD, AC 7) sail and fight for its master until the new moon.
  - name: ${name} of the Deep Breath
    adds: neutral
    purpose: To make one people of those above the water and those below.
    text: Once a day, water and air change natures within ${1 mile} for six hours. Anyone may breathe and walk under the one, and swim through the other at full speed. Ships float at the height of the rooftops.
  - name: ${name} of the Second Flood
    adds: chaotic
    purpose: To wash away every city and let the world start again.
    text: Once a year, water rises from the ground for ${12 miles} around, by ${10 ft} a day, for as many days as its master goes without sleep. It drains as slowly.

artifact-tide-makers:
  - a pearl diver who stayed down for a year
  - the priests of a city that now lies under the sea
  - an admiral who outlived his whole fleet

artifact-tide-signs:
  - It drips salt water, and never dries.
  - Drink in any cup near it tilts with the tide.
  - Surf can be heard in it, and sometimes a bell.

artifact-tide-penalties:
  - The lungs fill with brine. The meddler saves against poison or drowns on the spot, and a survivor can breathe only water for 1d6 months.
  - The meddler is swept to a reef in a sea of another world, and washes up 1d6 years later, unless fetched.
  - All the body’s water is drawn out, for 1d6 × 10 damage. Afterwards any boat that the meddler boards sinks within the hour.

artifact-tide-destructions:
  - A bed of white salt lies there that no rain has ever wetted. Buried in it from one full moon to the next, with not a drop let fall, the artifact crumbles.
  - The drain of the world opens there for an hour at each equinox, as a whirlpool ten paces wide. The artifact must be steered into it, and not thrown.

artifact-tide-legends:
  - The sea was once somewhere else, you know, until ${the-prize} moved it.
  - Sailors won’t say the name aboard, but every one of them has heard of ${the-prize}.

artifact-fire-powers:
  - name: ${name} of the Second Dawn
    adds: lawful
    purpose: To leave the things of the night nowhere to hide.
    text: Once a week a true sun rises over its master for an hour, even underground, and lights all within ${1 mile} through any roof. Undead in that light take 3d6 damage a round.
  - name: ${name} of the Ordeal
    adds: lawful
    purpose: To burn the guilty and nobody else.
    text: Once a day its master names a crime, and white fire fills ${120 ft} around. All who have committed it take 12d6 damage, with no save, the master included. Nothing else is so much as warmed.
  - name: ${name} of Ashes
    adds: neutral
    purpose: To see that whatever has grown old burns, and comes again.
    text: "Once a month it burns one willing creature, corpse or building to ash. At the next dawn it stands there again as on its best day: young, whole and alive."
  - name: ${name} of the Burning Mountain
    adds: chaotic
    purpose: To let out the fire that is imprisoned under the world.
    text: Once a year a volcano rises at a spot in sight, after a day of tremors. In a week it buries all within ${3 miles}. Lava does 10d6 damage a round, and advances at a walk.
  - name: ${name} of a Thousand Hearths
    adds: chaotic
    purpose: To set fire free from its servitude.
    text: "Its master sees and hears through every flame within ${6 miles}. Once a day, any or all of them leap out and hunt for a turn: a candle as 1 HD, a hearth as 4, a forge as 8 (AC 2, damage 1d8)."

artifact-fire-makers:
  - a smith who had stolen a coal from the sun
  - a martyr whom the pyre would not burn
  - the keepers of a lighthouse at the edge of the world

artifact-fire-signs:
  - Every flame leans towards it.
  - It casts the shadows of noon at any hour.
  - The air above it shakes with heat.

artifact-fire-penalties:
  - The meddler burns from within for 1d6 × 10 damage, and all that they carry is ash.
  - The meddler saves against breath or is left as a shadow scorched on the ground. A survivor is blind for life.
  - It burns away 1d6 levels. From then on, any roof that the meddler sleeps under catches fire one night in six.

artifact-fire-destructions:
  - A black pool lies hidden there that has never reflected the sun. The artifact must be quenched in it at midnight, after a journey of seven days without a flame.
  - The furnace in which it was made stands there, cold. Relit, and blown for a day and a night by four strong backs, it takes the artifact back.

artifact-fire-legends:
  - There were two suns in the sky for a whole week once, and the second was ${the-prize}.
  - Dig anywhere hereabouts and you come to a layer of ash. That was ${the-prize}.

artifact-grave-powers:
  - name: ${name} of the Last Rest
    adds: lawful
    purpose: To see that the dead stay dead.
    text: Once a week, all undead within ${1 mile} fall to dust; those of 8 HD or more may save against spells. Nothing that has died on that ground can ever be raised, by any means.
  - name: ${name} of the Ancestors
    adds: lawful
    purpose: To give the dead a voice in the councils of the living.
    text: Once a night its master may call up anyone who has ever died, by name or by deed. The shade stays until dawn, answers truly, and fights if it thinks the cause just, with the powers that it had in life.
  - name: ${name} of the Fair Exchange
    adds: neutral
    purpose: To keep the number of the dead exact, whoever they may be.
    text: Once a month it restores anyone to life, however long dead, with no need of a body. Another of the same kind, whom its master can see and name, dies in their place unless they save against poison; if they do, the master dies.
  - name: ${name} of the Great Muster
    adds: chaotic
    purpose: To found a kingdom whose subjects cannot leave it by dying.
    text: Once a month, every grave within ${6 miles} opens. Its master gains 1d6 × 100 dead (1 HD, AC 8), ten times as many near a city or a battlefield, who obey until they are destroyed.
  - name: ${name} of the Barred Door
    adds: chaotic
    purpose: To keep Death out of the world.
    text: While its master wills it, nothing within ${1 mile} can die. Creatures fight on at 0 hit points and below, in full pain. All who should have died do so when it stops, or when they leave.

artifact-grave-makers:
  - a gravedigger who had buried a god
  - an empress in mourning for her only child
  - the embalmers of a dynasty of forty kings

artifact-grave-signs:
  - Those near it look as they will on their deathbeds.
  - It smells of lilies and wet earth.
  - Dead flies near it get up and walk.

artifact-grave-penalties:
  - The meddler saves against poison or dies, and serves it as a voice in the dark. A survivor ages 3d10 years.
  - It takes 1d6 levels. Each rises from the ground as a grey double (4 HD, AC 5), and is won back only by hunting that double down.
  - The meddler changes places with the occupant of a tomb 1d6 days’ journey away, and has air for as many days and one more.

artifact-grave-destructions:
  - Its maker’s empty grave lies open there. The artifact must be buried in it with full rites, and one mourner must truly weep.
  - A stone cradle stands there. If a child born on the spot is laid in it, the artifact falls to dust at the first cry, and the child takes no harm.

artifact-grave-legends:
  - We bury our dead face down here, and it’s on account of ${the-prize}.
  - Death himself is said to have come asking after ${the-prize}, hat in hand.

artifact-time-powers:
  - name: ${name} of the Second Chance
    adds: lawful
    purpose: To undo one great mistake, which has not been made yet.
    text: Once a month, the world goes back to the last dawn. Only its master, and those touching the master, remember. It works by itself if the master dies.
  - name: ${name} of the Witness
    adds: lawful
    purpose: To see that nothing done in secret stays so.
    text: Once a day, any hour of the past is played again within ${120 ft}, for all to see and hear. Once a year its master may step in and bring back one thing that can be carried.
  - name: ${name} of the Still Hour
    adds: neutral
    purpose: To give its maker time to finish one piece of work.
    text: Once a week the world stands still for an hour, but for its master and up to six companions. They may move and carry things, but can harm no creature until it ends.
  - name: ${name} of the Hundred Years
    adds: neutral
    purpose: To bring all things to their ripeness.
    text: Once a week, a century passes in one round for all in a circle ${60 ft} across. Acorns become oaks, iron rusts through and walls fall. Creatures save against spells to leap clear.
  - name: ${name} of Stolen Years
    adds: chaotic
    purpose: To let one life last for ever at the cost of all the rest.
    text: Once a day, all whom its master chooses within ${60 ft} age 4d10 years, or half that if they save against spells. Each ten years taken makes the master a year younger, or buys one extra action in any round.

artifact-time-makers:
  - a clockmaker who will not be born for a century
  - the astronomers of a king who feared his birthday
  - a messenger who had come one hour too late

artifact-time-signs:
  - Echoes near it come before the sound.
  - Dust falls upwards around it.
  - It is new on one side and worn with age on the other.

artifact-time-penalties:
  - The meddler ages 1d6 × 10 years in a breath, and dies if that passes their span.
  - "The last 1d6 levels were never earned: the meddler is that much younger, and knows nobody met since."
  - The meddler is shut in that one moment, and stands like a statue that nothing can move, until the artifact has a new master.

artifact-time-destructions:
  - At dusk on the year’s last day, an arch there opens on the hour of its making. The artifact must be carried through and set beside itself. The arch stays open for ten rounds.
  - A sundial stands there whose shadow has an edge like a razor. It cuts the artifact in two at noon, if that has not been used for a year.

artifact-time-legends:
  - The calendar is eleven days short, and it was ${the-prize} that took them.
  - My grandfather went looking for ${the-prize}, and came home the week before he left.

artifact-oath-powers:
  - name: ${name} of the Sworn Word
    adds: lawful
    purpose: To make a world in which promises are kept.
    text: An oath freely sworn before it cannot be broken, by mortal, monster or god, and binds the swearer’s heirs for seven generations. Its master always knows where each of the sworn is.
  - name: ${name} of the One Law
    adds: lawful
    purpose: To put the strong under the same law as the weak.
    text: Once a year its master proclaims a law of ten words at most. Within ${30 miles}, whoever tries to break it must save against spells at −4 or stand helpless for a turn. It binds the master with no save.
  - name: ${name} of the Summons
    adds: neutral
    purpose: To bring every quarrel to a hearing.
    text: Once a month, any one being whom its master names appears, from any world, and must stay and talk for an hour. Neither side can harm the other until it has gone back.
  - name: ${name} of the Usurper
    adds: chaotic
    purpose: To show that any fool can be king.
    text: Once a season its master claims any title aloud, before its holder. Everyone else of fewer than 9 HD remembers that it was always so, and the deeds and portraits agree.
  - name: ${name} of Broken Faith
    adds: chaotic
    purpose: To loose every bond.
    text: Once a week every lock, knot, oath and magical binding within ${1 mile} comes undone. Prisons open, bound spirits go free, and each soldier and servant rolls a new reaction to their lord.

artifact-oath-makers:
  - a judge who had hanged her own son
  - twelve kings who did not trust one another
  - a herald who was sent with a false peace

artifact-oath-signs:
  - Those who see it find that they have bared their heads.
  - Any promise made near it is repeated by a second voice.
  - Hundreds of wax seals hang from it, all still soft.

artifact-oath-penalties:
  - Every promise that the meddler ever broke opens as a wound, for 1d6 × 10 damage in all. None heals until that promise is made good.
  - The meddler is taken in chains to a court outside the world. The case comes up in 1d100 years, unless friends go there to plead.
  - The meddler loses 1d3 levels, and must obey any order from anyone who knows their name, until a crowned head pardons them.

artifact-oath-destructions:
  - The stone on which its maker swore is there. A reigning ruler must stand on it and give up the throne for good; then the artifact cracks.
  - A ring of twelve seats stands there. The artifact must be tried in it, with a living victim to accuse it and an honest defence, and be condemned by all twelve jurors.

artifact-oath-legends:
  - The old kings needed no army. They had ${the-prize}.
  - Drovers still swear by ${the-prize} when they strike a bargain, and they keep it too.

artifact-war-powers:
  - name: ${name} of the Last Stand
    adds: lawful
    purpose: To let the few hold out against the many.
    text: Once a month its master draws a line up to ${300 ft} long. Until the next dawn, up to a hundred defenders who stay on it take only 1 damage from any blow or spell, and never tire or flee.
  - name: ${name} of Ploughshares
    adds: lawful
    purpose: To disarm the world.
    text: Once a week, every weapon within ${1 mile} becomes a farm tool for good, its master’s too. Magic weapons recover in a day. Claws and fangs do 1 damage for as long.
  - name: ${name} of the Champion
    adds: neutral
    purpose: To have wars settled by two deaths at most.
    text: Once a week its master may challenge the leader of any force in sight, who cannot refuse. Both fight with the better one’s hit points and chance to hit, and nobody can interfere. The loser’s followers serve the winner for a year.
  - name: ${name} of the Iron Harvest
    adds: chaotic
    purpose: To see that war never runs short of soldiers.
    text: Once a month, 2d6 × 100 armoured soldiers (2 HD, AC 4) climb out of the ground. They need no food and obey its master, but on any day without a battle they attack whoever is nearest.
  - name: ${name} of Discord
    adds: chaotic
    purpose: To set brother against brother.
    text: Once a week, all within ${300 ft} but its master save against spells or fall on their nearest friend for 2d6 rounds. In an army or a town, the feud spreads until half are on each side.

artifact-war-makers:
  - a general who had never lost and could not stop
  - the widows of both sides of one battle
  - an armourer in the tenth year of a siege

artifact-war-signs:
  - Blades rattle in their sheaths near it.
  - Old scars ache in its presence.
  - Far-off drums come from it, always a little nearer.

artifact-war-penalties:
  - Every wound that the meddler has ever dealt comes back at once, for 1d6 damage a level, doubled for a fighter.
  - The meddler is drafted into a battle that has no end, in another world. Friends who go there and take a standard can buy the discharge.
  - The meddler goes mad, sees only enemies, and fights until dead or bound. The fit returns at every sight of blood.

artifact-war-destructions:
  - The dead of its first battle lie there in one heap. When the heirs of both sides have shared a meal on the spot, the artifact rusts away.
  - A cracked anvil stands there. One blow on it breaks the artifact, if it is struck with a weapon that has been carried for twenty years and has never drawn blood.

artifact-war-legends:
  - Forty held the pass against ten thousand, and all that they had was ${the-prize}.
  - Three wars were fought to get ${the-prize}, and each was won by whoever had it already.

artifact-harvest-powers:
  - name: ${name} of Seven Fat Years
    adds: lawful
    purpose: To end hunger.
    text: Once a season, every field within ${12 miles} bears a full crop overnight, sown or not. Each day it feeds all who ask, up to ten thousand, and the meal heals 1d6 hit points.
  - name: ${name} of the Hedge
    adds: lawful
    purpose: To keep one valley safe for ever.
    text: Once a year, a wall of thorns ${60 ft} high grows overnight round as much land as its master has walked about in a day. It opens for friends, catches fliers, and does 6d6 damage a round to all who force it.
  - name: ${name} of the Walking Wood
    adds: neutral
    purpose: To give the forest back its land.
    text: Once a month, a forest in sight marches for three nights where its master leads, ${6 miles} a night, and roots there. It pulls down any wall in an hour, and 3d6 trees (8 HD, AC 2) will fight.
  - name: ${name} of the First Seed
    adds: neutral
    purpose: To see that nothing is ever the last of its kind.
    text: Once a month, anything that its master buries comes up in a week as a tree, which bears 2d6 true copies and dies. It may be a jewel, a potion or a corpse; the copies of a corpse are alive, and know nothing.
  - name: ${name} of the Endless Feast
    adds: chaotic
    purpose: To turn all work into revelry, until nothing is left.
    text: Once a week, vines burst from every wall within ${300 ft} and the wells run wine. All there save against poison or feast for 1d6 days, heeding nothing, and give away whatever is asked of them.

artifact-harvest-makers:
  - a farm wife in the third year of a famine
  - the gardener of a god who had gone away
  - a people who married their kings to the barley

artifact-harvest-signs:
  - Spear shafts and tool handles bud near it.
  - It smells of cut hay and warm bread.
  - Bees attend it in every season.

artifact-harvest-penalties:
  - The meddler saves against paralysis or takes root, and is a pear tree within the hour. The pears can speak.
  - No food nourishes the meddler again, who loses a level a week until fed by the hand of an enemy.
  - Every seed that the meddler has eaten this week sprouts, for 1d6 × 10 damage.

artifact-harvest-destructions:
  - A patch of ground there was cursed to bear nothing. The artifact must be ploughed into it, and the furrow sown with salt and guarded for nine nights against all that comes up.
  - A worm as old as the world sleeps there (15 HD, AC 4). It must be woken, brought to swallow the artifact, and left alive.

artifact-harvest-legends:
  - They reaped four times a year here in the days of ${the-prize}.
  - We leave the last sheaf standing for ${the-prize}, in case it’s ever brought back.

artifact-plague-powers:
  - name: ${name} of the Clean Hands
    adds: lawful
    purpose: To empty every sickbed.
    text: Once a week, all within ${1 mile} are rid of disease, poison, blindness and wounds, friend and foe alike. Lost limbs grow back in a month.
  - name: ${name} of the Shared Burden
    adds: lawful
    purpose: To see that nobody suffers alone.
    text: Up to a hundred people may swear fellowship before it. From then on, at any distance, damage to one is shared among all as its master chooses, and each uses the best saving throw among them.
  - name: ${name} of the Scapegoat
    adds: neutral
    purpose: To move suffering to where it will do least harm.
    text: At will it draws any wound, disease or curse out of a creature, and holds up to seven. Once a day its master may put all that it holds into one creature within ${60 ft}, which saves against spells for each.
  - name: ${name} of the Pale Guest
    adds: chaotic
    purpose: To thin out the living until there is room again.
    text: Once a year it looses a plague on one kind of creature, which spreads ${6 miles} a day for a month. Each victim saves against poison or dies in 1d6 days. A door that its master has marked is passed over.
  - name: ${name} of Rust and Moth
    adds: chaotic
    purpose: To bring all that is made back to dust.
    text: Once a week its master names a substance, such as iron, rope or mortar. Within ${1 mile} all of it rots in a turn, and the rot is catching for a day. Magic items survive on 1–3 on 1d6.

artifact-plague-makers:
  - the only physician who stayed in a stricken city
  - a leper who had once been a queen
  - a college of poisoners, as a penance

artifact-plague-signs:
  - It is always as warm as a fevered brow.
  - A reek of vinegar and burnt herbs hangs about it.
  - A slow pulse beats in it.

artifact-plague-penalties:
  - The meddler has every disease that it has ever known, and saves against poison each day for six days. Each failure costs a level and 2 points of Constitution.
  - The flesh sloughs, for 1d6 × 10 damage, and no magic ever heals the meddler again.
  - The meddler feels well, but whoever spends a day in their company saves against poison or dies within the week. It lasts for life.

artifact-plague-destructions:
  - A pit of quicklime has seethed there since the first plague. The artifact must be lowered into it by someone who is dying, and who has refused a cure.
  - A basin there fills with one drop of dew a day. The artifact must be washed in it on forty mornings running, by a company that meets nobody else in that time.

artifact-plague-legends:
  - The great sickness stopped dead at the parish boundary, and ${the-prize} was the reason.
  - Physicians will tell you there’s no such thing as ${the-prize}. They’d be out of work if there were.

artifact-sleep-powers:
  - name: ${name} of the Sleeping Host
    adds: lawful
    purpose: To keep an army of heroes for the day of greatest need.
    text: Once a year, when its master is outnumbered ten to one, ninety knights (6 HD, AC 2) wake and ride out of the nearest hill or wall. They fight until sunset, and take back with them the bravest who fell.
  - name: ${name} of the Quiet Night
    adds: lawful
    purpose: To give the weary one place where nothing can reach them.
    text: Once a day, its master and up to fifty others fall asleep and vanish into one dream, of an inn. They return a round later, healed and rested as by a month in bed, with their spells prepared.
  - name: ${name} of Poppies
    adds: neutral
    purpose: To let the world rest from history.
    text: Once a season, all within ${1 mile} but those touching its master fall asleep, and neither age nor starve. Creatures of 9 HD or more may save against spells. They wake on a condition that the master names.
  - name: ${name} of the Dreamer
    adds: neutral
    purpose: To bring the best things in dreams across into the day.
    text: "Once a month its master wakes beside one thing dreamt of, up to the size of a castle: a ship, a beast of 12 HD, a bridge. It is real until the master next uses the power, and is wrong in one detail."
  - name: ${name} of Nightmares
    adds: chaotic
    purpose: To see that no ruler ever sleeps soundly.
    text: Each night its master and six others may walk into the dream of anyone whose name they know, at any distance. The dreamer is alone and unarmed there. Wounds, thefts and deaths are real in the morning.

artifact-sleep-makers:
  - a child who slept for sixty years
  - a tyrant who had not closed his eyes since his crowning
  - the nurse of the infant moon

artifact-sleep-signs:
  - Everyone who sees it has dreamt of it before.
  - Voices sink to a whisper near it, and eyelids droop.
  - It is never quite the size that it was a moment ago.

artifact-sleep-penalties:
  - The meddler falls asleep, with no save, and can be woken only by someone who goes into the dream and wins a fight there with a thing of 12 HD.
  - The meddler never sleeps again, regains no spells, and loses a point of Wisdom a week until mad.
  - The meddler wakes to find that the last 1d6 levels were a dream, and so was the treasure.

artifact-sleep-destructions:
  - The one who is dreaming it lies asleep there, under a drift of dust. The artifact ends when that sleeper is woken, which only its own touch can do. Nightmares (2d6, of 5 HD) defend the bed.
  - A bronze cock stands there, which crows for whoever has watched seven nights beside it. The artifact fades at the sound. From the third night, each watcher saves against spells or nods.

artifact-sleep-legends:
  - Everyone in this town has the same dream on midsummer night, and it’s of ${the-prize}.
  - There’s a lullaby about ${the-prize}. Nobody has ever heard the last verse.

artifact-beast-powers:
  - name: ${name} of the Peaceable Kingdom
    adds: lawful
    purpose: To mend the old quarrel between people and beasts.
    text: Within ${6 miles} of its master, every animal can speak, and no beast or monster of animal wit attacks unless it is struck first. Once a day, one of them will do the master any favour short of dying.
  - name: ${name} of the Great Hunt
    adds: neutral
    purpose: To see that nothing grows too mighty to be hunted.
    text: Once a month its master names a quarry. Twelve white hounds (6 HD, AC 4) and mounts for six appear, and run over water and air, ${120 miles} a night, straight to it. The quarry can neither hide nor leave the world.
  - name: ${name} of a Hundred Skins
    adds: neutral
    purpose: To let its master live every life that there is.
    text: At will, its master and up to six companions take the shape of any beast that they have seen, from a gnat to a monster of 15 HD, with all its powers. After a day in one shape, each saves against spells or keeps it.
  - name: ${name} of the Sty
    adds: chaotic
    purpose: To show people what they really are.
    text: Once a day, all whom its master chooses within ${120 ft} save against spells or become the animals that they most resemble, for good. They keep their wits, and cannot disobey the master.
  - name: ${name} of the First Beast
    adds: chaotic
    purpose: To wake the thing that ruled before there were people.
    text: Once a year a beast as big as a hill (40 HD, AC 0, damage 6d6 to all within reach) breaks out of the ground and walks to a place that its master names. It flattens that, and then does as it likes for 1d6 days.

artifact-beast-makers:
  - a foundling who was reared in a den
  - a huntress who had killed the last of something
  - the animals, in the one parliament that they ever held

artifact-beast-signs:
  - Horses and dogs kneel to it.
  - It grows a winter coat, and moults in spring.
  - Fresh tracks circle it each morning, never twice the same.

artifact-beast-penalties:
  - The meddler becomes a hare, with no save, and every hound within a day’s run knows it. A year survived ends the change.
  - Unseen jaws tear the meddler for 1d6 × 10 damage. Every animal attacks a survivor on sight, for life.
  - The meddler loses speech, letters and 1d6 levels, and runs on all fours. One level returns for each month of patient taming.

artifact-beast-destructions:
  - The oldest mouse in the world lives there, and can gnaw through it in a night. She must be asked politely, and wants every cat within a day’s walk taken elsewhere first.
  - The bones of the creature from which it was made lie there. When all are laid in order, with the artifact for a heart, the creature rises (16 HD, AC 3), and the two must be killed as one.

artifact-beast-legends:
  - The beasts could all talk once, and would again for whoever had ${the-prize}.
  - Every autumn the geese go out of their way to circle over ${the-prize}.

artifact-storm-powers:
  - name: ${name} of the High Justice
    adds: lawful
    purpose: To strike down tyrants whom no court can reach.
    text: Once a week its master names someone and their crime, aloud. If the charge is true, lightning strikes them for 20d6 damage when they next stand under the sky, at any distance. If it is false, it strikes the master.
  - name: ${name} of Fair Weather
    adds: lawful
    purpose: To bring every traveller safe home.
    text: Its master chooses the weather for ${60 miles} around, each dawn. Friends travel there at double speed and are never lost, and no arrow, stone or breath that is sent through the air can touch them.
  - name: ${name} of the Four Winds
    adds: neutral
    purpose: To keep the winds from ever having one master for long.
    text: Each of the four winds (16 HD, AC 2) does its master one service a month. It can carry a hundred people ${300 miles} in a night, scatter a fleet, or repeat anything that has been said out of doors.
  - name: ${name} of the Unmoored
    adds: neutral
    purpose: To lift one city out of reach of the world’s troubles.
    text: Once a year it tears up a piece of ground ${1 mile} across, with all that stands on it. The island flies where its master steers, ${24 miles} a day, until another is raised. Then it settles.
  - name: ${name} of the Whirlwind
    adds: chaotic
    purpose: To leave no roof on any house.
    text: Once a week a whirlwind ${300 ft} wide goes where its master points, for an hour. It levels all but castles. Creatures in its path take 8d6 damage, or half with a save against breath, and land ${1 mile} away.

artifact-storm-makers:
  - a shepherd who had been struck by lightning nine times
  - a witch who sold winds to both navies
  - the builders of a tower that reached the clouds

artifact-storm-signs:
  - Hair stands on end near it, and buckles spit sparks.
  - A small cloud keeps station over it, even indoors.
  - Every draught blows away from it.

artifact-storm-penalties:
  - Lightning strikes the meddler for 1d6 × 10 damage, and again in every thunderstorm for life.
  - The meddler falls upwards, and goes on falling in any place without a roof, for ever.
  - The breath is taken from the meddler, who saves against breath or dies. A survivor can never again speak above a whisper, or cast a spell.

artifact-storm-destructions:
  - There is a hollow there in which the air has never moved. The artifact must be shut in it for a day by someone who stays inside, and who has air for half that time.
  - An iron mast stands there. Chained to the top in a storm, the artifact bursts at the third stroke of lightning. The chain breaks at each stroke, and someone must climb up again.

artifact-storm-legends:
  - All our weather is brewed in one place, and that’s wherever ${the-prize} is.
  - The church lost its spire the last time that anyone used ${the-prize}, and they were a week’s ride off.

artifact-stone-powers:
  - name: ${name} of the Founder
    adds: lawful
    purpose: To give every people a wall to live behind.
    text: Once a season, a castle, a bridge or ${6 miles} of wall builds itself overnight from the living rock, to its master’s drawing. No engine can breach it while the master lives.
  - name: ${name} of the Silent Guard
    adds: lawful
    purpose: To have the great dead go on defending their cities.
    text: Once a month, every statue within ${1 mile} steps down and serves its master for a day. One of a person’s size has 6 HD and AC 2, and a colossus 20 HD. A town has 4d6, and each has the temper of its subject.
  - name: ${name} of the Deep Ways
    adds: neutral
    purpose: To open the roots of the mountains.
    text: Its master sees through ${300 ft} of rock, and may walk through it with six companions. Once a day the master may move, turn or seal any one room or passage within that distance.
  - name: ${name} of the Fallen Towers
    adds: chaotic
    purpose: To bring down whatever has been raised up.
    text: Once a month the ground heaves for ${3 miles} around. Each building falls on 1–4 on 1d6, for 6d6 damage to those inside, and a chasm ${60 ft} wide opens where its master points.
  - name: ${name} of the Grey Garden
    adds: chaotic
    purpose: To keep everything beautiful exactly as it is.
    text: Once a day, all living things that its master can see within ${120 ft} save against paralysis or turn to stone. The master may wake any of them for an hour at a time, as an obedient servant of AC 2.

artifact-stone-makers:
  - a mason who was walled up in her own masterpiece
  - the miners who dug down to the bottom of the world
  - a hermit who had learned the speech of mountains

artifact-stone-signs:
  - Pebbles creep towards it, a finger’s length a day.
  - Plumb lines point at it.
  - Whatever it rests on slowly turns to marble.

artifact-stone-penalties:
  - The meddler turns to stone from the feet up over 1d6 days, with no save. Only the artifact’s master can undo it.
  - The ground swallows the meddler, who lies alive and awake ${300 ft} down until dug out.
  - The weight of a mountain rests on the meddler for an instant, for 1d6 × 10 damage. A survivor is a head shorter, and moves at half speed.

artifact-stone-destructions:
  - "Two great stones there clash together once a year, at the first thunder. The artifact must be held between them until the last moment: save against breath to let go in time."
  - A drip falls there that has worn through a mountain. It bores through the artifact in a month, during which the earth sends a champion of 12 HD each week to stop it.

artifact-stone-legends:
  - Those hills weren’t there in my great-grandmother’s day. Somebody got hold of ${the-prize}.
  - Masons have a secret toast, and it’s to ${the-prize}.

artifact-gold-powers:
  - name: ${name} of Restitution
    adds: lawful
    purpose: To return everything to its rightful owner.
    text: Once a month, all that was stolen, looted or extorted within ${1 mile} flies back to its owners or their heirs, through any wall. A tenth falls at its master’s feet, as does whatever has no heir.
  - name: ${name} of the Ransom
    adds: lawful
    purpose: To see that no life is lost for want of money.
    text: "Its master may buy off any death, wound or curse that has befallen anyone in sight within the last turn. The coin vanishes: 100 gp a hit point, or 5,000 gp a level for a life. It gives a month’s credit."
  - name: ${name} of the Open Market
    adds: neutral
    purpose: To let anything at all be bought and sold.
    text: "Before it, willing parties can trade what cannot be traded: years, levels, ability scores, spells, memories, a voice, a curse. The exchange is instant and final, and its master may keep a tenth."
  - name: ${name} of the Golden Touch
    adds: chaotic
    purpose: To make gold so common that every throne falls.
    text: Once a day, one thing that its master touches, up to the size of a door, turns to gold worth 1d6 × 1,000 gp. A creature may save against paralysis. Prices in the region double for each 20,000 gp spent, and the gold earns no experience.
  - name: ${name} of Every Man’s Price
    adds: chaotic
    purpose: To prove that nobody is honest.
    text: Its master knows the price of anyone in sight. Once a day, a creature that is offered it must accept and do one deed, however vile, with no save. The price is seldom above 500 gp a hit die, and is not always money.

artifact-gold-makers:
  - a banker to whom three gods were in debt
  - an alchemist on the eve of his hanging
  - the beggars of the richest city that ever stood

artifact-gold-signs:
  - Coins near it stand on edge.
  - Everything else looks shabby beside it.
  - A sound of counting comes from it, very low.

artifact-gold-penalties:
  - The meddler saves against paralysis or becomes a statue of gold, worth 20,000 gp, and is aware of the discussion that follows.
  - All the treasure that the meddler ever won turns to dead leaves, wherever it is, and 1d6 levels go with it.
  - The meddler is seized as a pledge, and kept in a strongroom outside the world until someone pays 10,000 gp a level.

artifact-gold-destructions:
  - A beggar has sat there for a thousand years. The artifact turns to clay if it is given to him by someone who has first given away everything else, and who asks for nothing.
  - A great pair of scales hangs there. The artifact vanishes when it is outweighed, and so does the other load. It takes 100,000 gp, or one thing that its owner would not sell for that.

artifact-gold-legends:
  - There was a town that paved its streets with gold and starved, all through ${the-prize}.
  - The moneylenders keep a standing offer for ${the-prize}, and won’t say how much.

artifact-truth-powers:
  - name: ${name} of Plain Speech
    adds: lawful
    purpose: To drive lying out of the world.
    text: Within ${1 mile} of it nobody can lie, its master included. Disguises slip, illusions fail, the invisible are seen and shapechangers wear their own forms. Once a day, one creature must answer three questions.
  - name: ${name} of Remorse
    adds: lawful
    purpose: To make the wicked see what they have done.
    text: Once a week, one creature in sight feels all the harm that it has ever caused. It is helpless for a round for each hit die, and then saves against spells at −4 or turns Lawful and sets about making amends.
  - name: ${name} of the Last Answer
    adds: neutral
    purpose: To have every question asked.
    text: Once a week it answers any one question about the past or the present, truly and in full. Whoever would least like the answer known hears it too, and learns who asked.
  - name: ${name} of True Names
    adds: neutral
    purpose: To finish the list of everything that exists.
    text: Its master knows the true name, hit points and weakness of any creature in sight. Once a day, one that is called by that name obeys a command of three words, with no save, even if it is a god.
  - name: ${name} of the Great Lie
    adds: chaotic
    purpose: To wear away the difference between true and false.
    text: Once a month its master tells a lie of one sentence. If three strangers believe it, it becomes true for ${6 miles} around, until someone proves in public that it cannot be.

artifact-truth-makers:
  - an oracle whom nobody had ever believed
  - a spymaster in his old age
  - the scribes of a library, while it burned

artifact-truth-signs:
  - Dye, paint and gilding turn clear near it.
  - It rings faintly whenever someone lies.
  - Whoever looks at it feels looked at.

artifact-truth-penalties:
  - The meddler sees everything as it really is, and saves against spells or is mad for life. One who saves loses 1d3 levels in forgetting.
  - The meddler’s secrets are written on their skin, in cuts that do 1d6 × 10 damage. Each new secret adds a line.
  - The meddler changes places with their reflection, which is of the opposite alignment and will avoid mirrors.

artifact-truth-destructions:
  - A stone ear is carved there. The artifact shatters if its master whispers into that the one secret that would ruin them. By morning everyone knows it.
  - Two mirrors face each other there. Set between them, the artifact dwindles to nothing in an hour, while the reflections of all present climb out to save it.

artifact-truth-legends:
  - One whole royal court was at daggers drawn by supper, the day that ${the-prize} was brought in.
  - We tell children that ${the-prize} can hear them fibbing. The priest says not to joke about it.

artifact-shadow-powers:
  - name: ${name} of Sanctuary
    adds: lawful
    purpose: To hide the hunted.
    text: Once a year its master hides a place up to ${6 miles} across. Roads bend round it, maps lose it and no magic finds it. Only someone in flight for their life, or led by the master, can come there.
  - name: ${name} of the Other Side
    adds: neutral
    purpose: To keep open the way to the world’s shadow.
    text: Once a day its master and twelve others may step into a grey copy of the world, where nobody lives and every door is open. They see the real one dimly, and step back wherever there is a shadow. Each hour, something follows them out on 1 in 6.
  - name: ${name} of Nobody
    adds: neutral
    purpose: To free its master from being anyone.
    text: At will, its master and six companions cannot be noticed, by any sense or magic, even while they fight. Foes strike at them only by chance, on a 20. Witnesses blame one another.
  - name: ${name} of the Eclipse
    adds: chaotic
    purpose: To put out the sun.
    text: Once a month the sun goes dark over ${30 miles} around, for 1d6 days, and one day longer at each use. Flames light only an arm’s length. Its master’s followers see as by day, and the things of the underworld come up.
  - name: ${name} of the Shadow Thief
    adds: chaotic
    purpose: To raise the shadows against those who cast them.
    text: Once a day, all within ${60 ft} save against spells or lose their shadows to its master. Each serves as a spy or a soldier, with half its owner’s hit dice, and any harm done to it is done to the owner too.

artifact-shadow-makers:
  - a thief who had stolen her own name from the book of the dead
  - a prince who was kept all his life in a cellar
  - those who lived here before the first sunrise

artifact-shadow-signs:
  - Its shadow is that of something else.
  - Lamps burn low and blue near it.
  - It is seen best from the corner of the eye.

artifact-shadow-penalties:
  - The meddler and their shadow change places. The shadow walks off with the body, and its owner is dragged along the ground behind.
  - The meddler fades by a level each dawn for 1d6 days. Whoever runs out of levels is gone, and leaves a stain.
  - "Light burns the meddler from then on: 1d6 damage a turn from a torch, and 1d6 a round from the sun."

artifact-shadow-destructions:
  - At noon on midsummer day, nothing on one white slab there casts a shadow. The artifact must lie on it then, under a clear sky, with a hundred mirrors turned on it.
  - A fallen star lies there, still alight under a cap of lead. The artifact must be pressed against it for three rounds. Whoever does so saves against wands each round or is blinded.

artifact-shadow-legends:
  - There’s a village hereabouts that nobody has been able to find since it got ${the-prize}.
  - Watch your shadow at dusk. It points a little off true, towards ${the-prize}.

artifact-road-powers:
  - name: ${name} of the King’s Highway
    adds: lawful
    purpose: To bind the far provinces to the heart of the realm.
    text: Once a season its master joins two doorways that they have passed through, at any distance, for good. Anyone may use the way, with wagons if they fit, unless the master forbids them by name.
  - name: ${name} of Banishment
    adds: lawful
    purpose: To send everything back to where it belongs.
    text: Once a week, all whom its master chooses within ${300 ft} are sent to the place of their birth, in whatever world, and cannot return for a year. Those of 12 HD or more may save against spells.
  - name: ${name} of the Far Shore
    adds: neutral
    purpose: To see every world once.
    text: Once a week it carries its master, and all who wish within ${30 ft}, to any place that the master has heard described, in this world or another. It never goes to the same place twice.
  - name: ${name} of the Labyrinth
    adds: chaotic
    purpose: To see that nobody ever arrives.
    text: Once a month its master tangles every road, street and corridor within ${6 miles} for a week. Any journey there ends at a random place, except on a 6 on 1d6. The master’s own take one turn, and end where they please.
  - name: ${name} of the Changed Places
    adds: chaotic
    purpose: To shuffle the map until no border means anything.
    text: Once a year, two pieces of country that its master has slept in, each up to ${6 miles} across, change places, with their towns, dungeons and people. Once a day, two creatures in sight do the same, with no save.

artifact-road-makers:
  - an exile who was forbidden every road home
  - a mapmaker who had run out of world
  - the doorkeeper of the gods, after his dismissal

artifact-road-signs:
  - Doors near it will not stay shut.
  - It is dusty with the dust of some other country.
  - It always seems a few steps farther off than it is.

artifact-road-penalties:
  - The meddler is flung 1d6 × ${100 miles} in a random direction, and their gear as far in another.
  - The next door that the meddler passes leads to an endless corridor. One door in it opens on the world each year, for a round.
  - The meddler can never sleep twice in one place, and loses a level for each night that they try.

artifact-road-destructions:
  - The last milestone of the first road stands there. The artifact falls apart on touching it, if it has come the whole way from its resting place with no magic, mount or turning back.
  - A door stands there with nothing behind it, not even darkness. The artifact must be put through, and the door shut by someone who has the strength of three.

artifact-road-legends:
  - The capital used to be an hour’s walk from here, when they had ${the-prize}.
  - A stranger came through in clothes like none I ever saw, asking for ${the-prize} and the way home.

artifact-memory-powers:
  - name: ${name} of the Old Masters
    adds: lawful
    purpose: To see that no skill is ever lost.
    text: It holds the minds of all its masters. Each dawn the present one may borrow one, and until dusk has the abilities of a 12th-level character of any class, as well as their own, with that person’s habits.
  - name: ${name} of the Amnesty
    adds: lawful
    purpose: To end feuds that nobody can forgive.
    text: Once a season its master names one wrong. Everyone in the world forgets it, and every record of it fades; those who hated each other for it roll a new reaction at +2. The master alone remembers, as if the victim.
  - name: ${name} of the Lost City
    adds: neutral
    purpose: To keep one dead city from being forgotten.
    text: Once a month, any ruin within ${1 mile} is again as it was in its prime, from dusk to dawn, with its people, who think it an ordinary night. Whatever is carried out before dawn stays real.
  - name: ${name} of Oblivion
    adds: chaotic
    purpose: To wipe the slate of the world clean.
    text: Once a week, all within ${300 ft} but its master save against spells or forget who they are. They lose their spells and loyalties, fight as at 1st level, and believe the first thing that they are told.
  - name: ${name} of the Cuckoo
    adds: chaotic
    purpose: To put its master at the heart of every family.
    text: Once a day, up to a hundred who can see its master remember them as a dear child, an old comrade or a saviour, as the master likes. Those of 6 HD or more may save against spells. Someone real is forgotten to make room.

artifact-memory-makers:
  - the last speaker of a great language
  - a chronicler whose king had ordered a year struck out
  - an old man whose wife no longer knew him

artifact-memory-signs:
  - It smells of the house where the beholder was born.
  - Nobody can describe it after looking away.
  - Tiny names cover it, and there is always one more.

artifact-memory-penalties:
  - The meddler forgets 1d6 levels, which the artifact’s next master may have.
  - Everyone forgets the meddler, companions included, and does so again each night.
  - A thousand lives pour in. The meddler saves against spells or is mad for good; one who saves wakes as someone else one day in six.

artifact-memory-destructions:
  - A grey spring rises there. The artifact dissolves in it once everyone present has drunk, and so forgotten the artifact and the whole quest.
  - A blank tablet stands there. The artifact crumbles when the names of all nine of its masters are cut into that. Sages know six, and the rest are on tombs.

artifact-memory-legends:
  - We keep a feast every year and nobody knows what for. That’s the doing of ${the-prize}.
  - They say that ${the-prize} has been found a dozen times, and each finder forgot.

artifact-fate-powers:
  - name: ${name} of the Appointed Hour
    adds: lawful
    purpose: To see that heroes live to do what they were born for.
    text: "Once a year its master names a person and a deed. Until that is done or given up, the person cannot die: at 0 hit points, chance leaves them with 1 and out of harm’s way. When it is done, they save against poison or die."
  - name: ${name} of the Forewarning
    adds: lawful
    purpose: To see that no disaster comes unannounced.
    text: Its master is never surprised. Once a day, after anything has gone wrong, the master may declare that the last turn was only a vision of what would happen, and play goes back to its start.
  - name: ${name} of the Balance
    adds: neutral
    purpose: To give everyone the same amount of luck.
    text: Three times a day its master may choose the result of any die that is rolled for anyone in sight. The referee keeps count, and as often chooses the result of a die against someone dear to the master.
  - name: ${name} of the Cut Thread
    adds: chaotic
    purpose: To take the ending of lives out of the hands of the gods.
    text: Once a month its master foretells how someone whom they have met will die. It comes true within 2d6 days, by a chain of accidents, unless the victim saves against spells at −4 or makes it impossible.
  - name: ${name} of Misrule
    adds: chaotic
    purpose: To put the last first and the first last.
    text: Once a week, for an hour, every die rolled within ${1 mile} is read upside down, and the creatures with most and fewest hit dice in any fight exchange them. Servants find that their masters obey them.

artifact-fate-makers:
  - a gambler who had won a night’s play against the Fates
  - a midwife who could see how each child would end
  - the seventh son of a doomed house

artifact-fate-signs:
  - Dice thrown near it all show the same face.
  - Fine threads run from it to everyone present, seen only in moonlight.
  - Whoever comes to it finds their own footprints there already.

artifact-fate-penalties:
  - The meddler learns the day of their death, which is 3d6 days off. Only the artifact’s destruction can put it back.
  - "The meddler’s luck is gone for life: they roll every saving throw twice, and take the worse. The first is against poison, now, or die."
  - The meddler has had another life, in which they never left home, and loses 1d6 levels. A spouse and children are wondering where they are.

artifact-fate-destructions:
  - A veiled player waits there at a table. The artifact must be staked and lost, in an honest game that its master is trying to win. Each game won by mistake costs a companion a level.
  - "A prophecy is carved there, which lists three things that will never happen on that spot: snow in summer, a king barefoot, a fish in a tree. The artifact ends when all three are contrived at once."

artifact-fate-legends:
  - A goose girl became an empress in a single year, and all she had was ${the-prize}.
  - No fortune teller will work this town. They say that ${the-prize} spoils the cards.

artifact-song-powers:
  - name: ${name} of Concord
    adds: lawful
    purpose: To undo the confusion of tongues.
    text: All within ${1 mile} of it understand one another, whatever they are. Once a week its master may speak to every thinking creature within ${60 miles}, and each that is fighting must stop for a turn to listen.
  - name: ${name} of the Great Silence
    adds: lawful
    purpose: To put an end to sorcery.
    text: Once a week, all sound and all magic but its own cease for a day within ${1 mile}. No spell can be cast, enchantments lapse, items are ordinary, and summoned or animated things fall down.
  - name: ${name} of the First Note
    adds: neutral
    purpose: To finish the song by which the world was made.
    text: Once a day its master may sing to one lifeless thing in sight, as large as a river or a tower. It wakes, tells what it knows, and does one thing that is asked, moving as it must. It stays awake, and has opinions.
  - name: ${name} of the Long Dance
    adds: chaotic
    purpose: To lead everyone away from their homes.
    text: Once a week, all of one sort that its master names within ${1 mile}, such as soldiers, children or the dead, dance after the master for up to three days. Those of 5 HD or more may save against spells each dawn.
  - name: ${name} of the Last Word
    adds: chaotic
    purpose: To sound the note on which the sky will crack.
    text: Once a week it gives a cry that shatters all glass, stone and steel in a cone ${600 ft} long. Creatures there take 10d6 damage, or half with a save against breath, and are deaf for a month. Each cry leaves a new crack in the sky.

artifact-song-makers:
  - a deaf bell founder
  - a singer who had been down to the dead and come back alone
  - a choir that had held one note for three hundred years

artifact-song-signs:
  - It hums, and hollow things near it hum in harmony.
  - People near it fall into step, and speak in verse.
  - Birds fall silent to listen to it.

artifact-song-penalties:
  - One note goes through the meddler’s bones, for 1d6 × 10 damage, and shatters every potion and gem that they carry.
  - The meddler becomes an echo, with no body, who follows the party and can only repeat. A master of the artifact can sing them back.
  - The meddler dances without rest, losing a point of Constitution an hour, until dead or until someone willingly takes their place.

artifact-song-destructions:
  - An echo lives there that gives back every sound reversed. The artifact must be used on the spot, and is undone by the answer. All present suffer its power first.
  - A bell without a clapper hangs there. With the artifact hung in its place, both shatter at the twelfth stroke. Each stroke calls a wandering monster.

artifact-song-legends:
  - Every tune that you know is a scrap of one that came out of ${the-prize}.
  - On still nights you can hear ${the-prize} from here. Don’t hum along.
