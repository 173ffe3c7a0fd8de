# What a death does to a plot.
plot-death-lines:
  entries:
    leaderless: waiting for orders that do not come
    witness-dead: ${witness} is dead. A clue that points there now leads to a body, and a few scratched words that name ${weakness-room}.
    patron-dead: ${patron} is dead. The heirs will pay the reward, but ask for proof twice over.
