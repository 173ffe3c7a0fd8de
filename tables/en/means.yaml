# What an entry says when ordinary weapons will not do. Each row of means has a line for each way to come by it.
means-lines:
  entries:
    fire-bought: Fire. Torches (1 gp) and oil (2 gp) are sold in any village.
    silver-bought: Silver or magic. A silver dagger costs 30 gp in town.
    silver-found: Silver or magic. A silver dagger costs 30 gp in town, and there is a magic weapon in ${room} (${item}).
    magic-found: Magic. A weapon that will serve can be had first in ${room} (${item}).
    magic-2-found: A weapon of +2 or better. One can be had first in ${room} (${item}).
    magic-3-found: A weapon of +3. One can be had first in ${room} (${item}).
    silver-or-hero-bought: Under 3 HD, silver or magic. Silver arrows cost 5 gp each in town.
    silver-or-hero-found: Under 3 HD, silver or magic. Silver arrows cost 5 gp each in town, and there is a magic weapon in ${room} (${item}).
    magic-or-hero-found: Under 3 HD, magic. A weapon that will serve can be had first in ${room} (${item}).
    hero: Any weapon in the hands of a fighter of level ${level} or more.
    at-hand: A weapon that will serve lies here (${item}), and can be snatched up on the way in.

# Where a weapon lies that the dice did not supply.
means-place:
  - still in the grip of a dead explorer, who was running for the way out
  - wrapped in oilcloth against a wall, under the chalked words YOU WILL NEED THIS
  - laid on a cairn of loose stones, with a dented helmet on top
  - jammed in a crack at knee height, without a speck of rust
  - strapped to an abandoned pack, whose owner’s tracks go in and do not come back
  - across the knees of a seated skeleton in a pilgrim’s cloak
