package appendix

import (
	"fmt"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

func (c *recruit) ware(id string) hoard.Ware { return table.Lookup[hoard.Ware](c.r, "price-list", id) }

// equip goes down the calling's kit, and buys one from each line if the character can pay for it and carry it.
func (c *recruit) equip() {
	r := c.r
	purse, least := pregenRule[dice.Expr](r, "funds"), pregenRule[int](r, "least-funds")
	for range min(c.Level, pregenRule[int](r, "most-funds-rolls")) {
		roll := purse.Roll(r.Stream)
		for try := 0; roll < least && try < mostTries; try++ {
			roll = purse.Roll(r.Stream)
		}
		c.Funds += gold(roll)
	}
	c.carry(nil)
	for _, choices := range c.calling.Kit {
		for _, id := range dice.Shuffled(r.Stream, choices) {
			if c.buy(id) {
				break
			}
		}
	}
	if c.calling.Pace > 0 {
		c.Move = c.Move * c.calling.Pace / 100 / 10 * 10
	}
}

// buy takes armour in place of any that was chosen before.
func (c *recruit) buy(id string) bool {
	w, before := c.ware(id), c.Gear
	gear := slices.DeleteFunc(slices.Clone(before), func(g adventure.Gear) bool { return g.ID == id || w.AC > 0 && c.ware(g.ID).AC > 0 })
	for _, id := range []string{id, w.With} {
		if id != "" {
			gear = append(gear, adventure.Gear{ID: id, Name: c.r.Line("gear-names", id, nil), Price: gold(c.ware(id).Price), Weight: c.ware(id).Weight})
		}
	}
	if c.carry(gear); c.Purse < 0 || c.Move < c.calling.Slowest {
		c.carry(before)
		return false
	}
	return true
}

// carry works out the money, load and move that some gear leaves.
func (c *recruit) carry(gear []adventure.Gear) {
	left, load := c.Funds, pregenRule[int](c.r, "sundries")
	for _, item := range c.Items {
		load += item.Weight
	}
	for _, g := range gear {
		left, load = left-g.Price, load+g.Weight
	}
	c.Gear, c.Purse = gear, min(left, gold(pregenRule[int](c.r, "purse")))
	c.Savings, c.Load = left-c.Purse, load+perStarted(int(c.Purse/adventure.GP), pregenRule[int](c.r, "coins-per-lb"))
	c.Move, c.Limit = 0, 0
	moves := pregenRule[[]int](c.r, "moves")
	if i := slices.IndexFunc(c.effects.Loads, func(most int) bool { return c.Load <= most }); i >= 0 && i < len(moves) {
		c.Move, c.Limit = moves[i], c.effects.Loads[i]
	}
}

// arm works out armour class and attacks, and puts the gear in the order of the price list.
func (c *recruit) arm() {
	order := c.r.Table("price-list").Keys()
	slices.SortStableFunc(c.Gear, func(a, b adventure.Gear) int { return slices.Index(order, a.ID) - slices.Index(order, b.ID) })
	armour, shield := pregenRule[int](c.r, "unarmoured"), 0
	var missiles []adventure.PregenAttack
	for _, g := range c.Gear {
		w, magic := c.ware(g.ID), c.effectOf(g.Item)
		if shield += w.Shield; w.AC > 0 {
			armour = w.AC
		}
		bonus := c.effects.Missile + c.calling.Missile + magic.Hit
		if w.Melee {
			plus := magic.Damage
			if !c.calling.NoStrengthDamage {
				plus += c.effects.Damage
			}
			c.Attacks = append(c.Attacks, adventure.PregenAttack{With: g.Name, THAC0: c.THAC0 - c.effects.Melee - magic.Hit, Damage: damage(w, plus)})
			bonus += c.calling.Thrown
		}
		if w.Range != nil {
			missiles = append(missiles, adventure.PregenAttack{With: g.Name, THAC0: c.THAC0 - bonus, Damage: damage(w, magic.Damage), Range: slices.Clone(w.Range)})
		}
	}
	c.AC, c.Attacks = armour-shield-c.effects.AC, append(c.Attacks, missiles...)
	c.ward()
}

func damage(w hoard.Ware, plus int) string {
	if plus == 0 {
		return w.Damage
	}
	return fmt.Sprintf("%s%+d", w.Damage, plus)
}
