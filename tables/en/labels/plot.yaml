# The words that rendering adds to a plot.
plot-labels:
  entries:
    adventure: The adventure
    adventure-of: "Adventure ${id}: ${name}"
    going-on: What is going on
    in-play: Since then
    behind-it: Who is behind it
    villain-is: is in ${room}.
    villain-with: (${name}) is in ${room}, with ${monsters}.
    terms: Terms
    tactics: Tactics
    why-go: Why the party goes
    trail: How they find out
    clues: Clues
    tells-villain: who is behind it
    tells-weakness: the weakness
    tells-finale: where it ends
    tells-terms: an opening
    witness: Someone who knows
    weakness: The weakness
    outposts: ${count:Outpost|Outposts}
    in-league: In league
    clock: If nobody acts
    clock-runs: This is the clock. Count its days from when the party first goes in.
    endings: How it may end
    ending-victory: Victory
    ending-failure: Failure
    ending-bargain: A bargain
    clue: ${name} (clue)
    weakness-in: For what it does, see ${room}.
    changes-on: "${when}: this room changes (see “If nobody acts”)."
    at-stake: At stake
    prize: The prize, ${name}
    side-serves: Serves ${name}
    side-fears: Fears ${name}
    side-unseats: Would unseat ${name}
