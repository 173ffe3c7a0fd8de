-- A silver standard: treasure is worth a tenth as much, so that gold is rare and exciting.
-- Try it:  gen --script silver-standard.lua
-- Award 1 XP for each silver piece, and read prices and wages in the text as silver.

gen.on("hoard", function(hoard)
  local old = hoard.coins
  -- Gold becomes silver and platinum becomes electrum, coin for coin. The lesser coins just get fewer.
  -- Fractions of a coin are dropped for you, and the hoard's value and weight are worked out again.
  hoard.coins = {
    cp = old.cp / 10,
    sp = old.gp + old.sp / 10 + old.ep / 2,
    ep = old.pp,
  }

  -- One hoard in three has a tenth of its silver in gold, at ten to one.
  if gen.chance(1, 3) then
    local gold = math.floor(hoard.coins.sp / 100)
    hoard.coins.gp = gold
    hoard.coins.sp = hoard.coins.sp - gold * 10
  end

  for _, gem in ipairs(hoard.gems) do
    gem.value = gem.value / 10
  end
  for _, piece in ipairs(hoard.jewellery) do
    piece.value = piece.value / 10
  end
end)
