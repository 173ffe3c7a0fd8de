# How a mapped site answers an attack.

site-alarm:
  - {text: "A horn from the walls shuts the gate in two rounds, and mans the battlements in five. Riders are seen an hour off by day.", needs: stronghold}
  - {text: "A bell in the keep answers any shout from ${gate}. Those outside have three rounds to get in before the portcullis drops.", needs: stronghold}
  - {text: "A shout from ${gate} is passed inwards, one area a round. Each group takes two rounds more to arm.", needs: band}
  - {text: "At the first blow, one runs for ${seat} while the rest make a noise. If the runner is stopped, nobody else stirs for a turn.", needs: band}
  - {text: "Somebody always watches ${gate} from hiding, and lets strangers pass before giving a bird call. All are ready in three rounds.", needs: band}
  - {text: "It knows every sound of the place, and notices intruders at ${gate} on 3 in 6. It gives no sign that it has.", needs: lone}
  - {text: "It is away on 2 in 6, and comes back by ${gate} in 1d6 turns. At home, any fight or bright light rouses it.", needs: lone}
  - {text: "The first to scent or hear a stranger gives a call. The rest come from one area farther off each round.", needs: pack}
  - {text: "A third are out feeding by day, and return at dusk. Those at home gather in ${seat} at any strange noise.", needs: pack}
  - {text: "Nothing stirs until the living pass ${gate}. Then all know of it at once, wherever they are.", needs: dead}
  - {text: "There is none. Whatever is in an area notices only what enters it, or what shakes the ground next door.", needs: mindless}
  - {text: "One is always awake, and knows of strangers at ${gate} on 4 in 6. It wakes the others without a sound.", needs: kin}
  - {text: "The guardians never sleep, and know of any step past ${gate}. They do not leave ${seat} to meet it.", needs: guardians}

site-stand:
  - {text: "Half the soldiers shoot from the walls, at −4 to be hit. The rest wait behind the gate with the officers, and sally once the attackers are stuck.", needs: stronghold}
  - {text: "A few attackers are let through the gate, which is shut behind them. Any monsters are loosed in the yard, while the garrison shoots from above.", needs: stronghold}
  - {text: "They hold the narrowest way with their best fighters, while a third go round to come in by ${gate} behind the attackers.", needs: band}
  - {text: "They give ground, throwing things, and draw the attackers on towards ${seat}. There all turn together.", needs: band}
  - {text: "They put out their lights and call for a parley, to gain a turn. They use it to surround whoever is talking.", needs: band}
  - {text: "It talks first, from out of sight, to learn who has come and who sent them. Then it goes for whoever gave the orders.", needs: [lone, talks]}
  - {text: "It lets intruders come well inside, and then takes the hindmost, keeping between the rest and ${gate}.", needs: lone}
  - {text: "They make a show at the edge of the light, and attack only if the strangers come on. Then all go for the smallest.", needs: pack}
  - {text: "One or two hold the strangers’ eyes, while the others work round by any other way. In ${seat} they fight at +1.", needs: pack}
  - {text: "The way out is shut first: something goes to ${gate} and waits. The rest of the attack comes without haste, and makes for whoever has the light.", needs: dead}
  - {text: "The nearest intruder is attacked, without plan or pause. Bait draws an attack as well as a person does.", needs: mindless}
  - {text: "The eldest shows itself and asks the strangers’ business, while the rest go round to ${gate}. All strike together, at whoever looks like a spellcaster.", needs: kin}
  - {text: "They stand between the intruders and what they guard, and all strike at whoever comes nearest to it.", needs: guardians}

site-retreat:
  - {text: "Once the yard is lost, all who can fall back on the keep, which has food for a month. Its master will yield on terms, and keep them only if watched.", needs: stronghold}
  - {text: "With half the garrison down, a beacon is lit. A neighbour’s troops come in 1d4+1 days, and will want the place for themselves.", needs: stronghold}
  - {text: "With half down, or the leader, they offer their treasure for their lives. Left alone for a day, they are gone, and it with them.", needs: band}
  - {text: "They scatter, and meet again in three days. If the attackers withdraw first, ${gate} is barricaded and the watch doubled.", needs: band}
  - {text: "At half its hit points it offers what it knows of the country round, and then its hoard. It remembers faces.", needs: [lone, talks]}
  - {text: "At half its hit points it breaks out by ${gate}. It follows the party for three nights, looking for a straggler.", needs: lone}
  - {text: "They flee once a third are down, unless cornered in ${seat}. They are back within a week, if nobody has stayed.", needs: pack}
  - {text: "There is no flight, and no pursuit past ${gate} by day. Anything carried off is come for, on the next dark night.", needs: dead}
  - {text: "There is no flight, and no pursuit beyond ${gate}. A day later, all that is left is back where it was.", needs: mindless}
  - {text: "Once one has fallen, the rest offer a truce, and keep it for as long as they are weaker. They do not forget.", needs: kin}
  - {text: "They never yield, and let go anyone who leaves with empty hands.", needs: guardians}

site-refuge:
  - Nobody holds the place. A party that camps in ${seat} and posts a watch at ${gate} cannot be surprised.
  - "Nobody holds the place, but a fire here is seen from far off: check twice for wanderers each night. They come by ${gate}."
  - Nobody holds the place. A day’s work would make ${seat} a safe base, which four could defend against twenty.
