# Our own table, on the book's scheme: delivery, save modifier, onset in rounds, and damage on a failed and a made save.
# The chance of noticing is the book's, 20% for each +1.
poison-inhaled:
  - "Miller’s cough (house poison, inhaled; noticed on 80%) acts in 1d4 rounds: save against poison at +4 or take 1d6 damage, with no harm on a success."
  - "Yellow damp (house poison, inhaled; noticed on 60%) acts in 1d6 rounds: save against poison at +3 or take 2d6 damage, with no harm on a success."
  - "Widow’s sigh (house poison, inhaled; noticed on 40%) acts in 1d4 rounds: save against poison at +2 or take 3d6 damage, with 1d4 damage on a success."
  - "Still air (house poison, inhaled; noticed on 20%) acts in 2d4 rounds: save against poison at +1 or die, with 1d6 damage on a success."

poison-wound:
  - "Wasp gall (house poison, by wound; noticed on 80%) acts in 1 round: save against poison at +4 or take 1d6 damage, with no harm on a success."
  - "Adder’s milk (house poison, by wound; noticed on 60%) acts in 1d4 rounds: save against poison at +3 or take 2d6 damage, with no harm on a success."
  - "Black thorn (house poison, by wound; noticed on 40%) acts in 1d3 rounds: save against poison at +2 or take 4d6 damage, with 1d4 damage on a success."
  - "Short shrift (house poison, by wound; noticed on 0%) acts in 1d4 rounds: save against poison at +0 or die, with 1d6 damage on a success."

poison-contact:
  - "Nettle oil (house poison, by contact; noticed on 80%) acts in 1 round: save against poison at +4 or take 1d6 damage, with no harm on a success."
  - "Toad varnish (house poison, by contact; noticed on 60%) acts in 1d6 rounds: save against poison at +3 or take 2d6 damage, with no harm on a success."
  - "Dyer’s bane (house poison, by contact; noticed on 40%) acts in 1d8 rounds: save against poison at +2 or take 3d6 damage, with 1d4 damage on a success."
  - "Cold hand (house poison, by contact; noticed on 20%) acts in 2d6 rounds: save against poison at +1 or die, with 1d6 damage on a success."

poison-swallowed:
  - "Green gripe (house poison, swallowed; noticed on 80%) acts in 2d4 rounds: save against poison at +4 or take 1d8 damage, with no harm on a success."
  - "Fool’s parsley (house poison, swallowed; noticed on 60%) acts in 2d6 rounds: save against poison at +3 or take 2d8 damage, with 1d4 damage on a success."
  - "Heir’s cordial (house poison, swallowed; noticed on 20%) acts in 3d6 rounds: save against poison at +1 or take 4d8 damage, with 1d6 damage on a success."
  - "Last cup (house poison, swallowed; noticed on 0%) acts in 2d6 rounds: save against poison at +0 or die, with 2d6 damage on a success."
