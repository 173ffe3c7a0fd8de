package appendix

import (
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// find is a line of a class's entry in "pregen-magic": what a character has won by some level.
type find struct {
	From  int
	OneOf []string `yaml:"one-of"`
	// InPlaceOf gives the magic item for each piece of gear. The first piece that the character has is exchanged.
	InPlaceOf map[string]string `yaml:"in-place-of"`
}

func (c *recruit) finds() []find {
	all := table.Read[[]find](c.r, c.r.Table("pregen-magic").Entry(c.calling.Class))
	return slices.DeleteFunc(slices.Clone(all), func(f find) bool { return f.From > c.Level })
}

// item gives no sword a mind, which would be the referee's secret.
func (c *recruit) item(r table.Roller, id string) adventure.Item {
	item := hoard.Item(r, id)
	item.Sword = nil
	_, item.Counted = hoard.EffectOf(r, id, c.calling.People)
	return item
}

// findTrinkets comes before the shopping, so that their weight is allowed for.
func (c *recruit) findTrinkets() {
	for i, f := range c.finds() {
		r := c.r.At("magic/" + strconv.Itoa(i))
		fresh := slices.DeleteFunc(slices.Clone(f.OneOf), func(id string) bool {
			return slices.ContainsFunc(c.Items, func(item adventure.Item) bool { return item.ID == id })
		})
		if len(fresh) > 0 {
			c.Items = append(c.Items, c.item(r, dice.Pick(r.Stream, fresh)))
		}
	}
}

// enchant exchanges gear for its magical like, and puts what it cost back among the savings.
func (c *recruit) enchant() {
	for _, f := range c.finds() {
		if i := slices.IndexFunc(c.Gear, func(g adventure.Gear) bool { return f.InPlaceOf[g.ID] != "" }); i >= 0 {
			c.Gear[i].Item = f.InPlaceOf[c.Gear[i].ID]
		}
	}
	var arms []adventure.Item
	for i := range c.Gear {
		if g := &c.Gear[i]; g.Item != "" {
			item := c.item(c.r.At("magic/"+g.ID), g.Item)
			c.Savings += g.Price
			g.Name, g.Price = item.Name, 0
			arms = append(arms, item)
		}
	}
	c.Items = append(arms, c.Items...)
}

// effectOf takes the id of a magic item, or none.
func (c *recruit) effectOf(id string) hoard.Effect {
	if id == "" {
		return hoard.Effect{}
	}
	effect, _ := hoard.EffectOf(c.r, id, c.calling.People)
	return effect
}

// ward counts magic into armour class and saves.
func (c *recruit) ward() {
	masked := creature.Rule[bool](c.r, "armour-masks-shield") &&
		slices.ContainsFunc(c.Items, func(item adventure.Item) bool { return c.effectOf(item.ID).Armour != 0 })
	for _, item := range c.Items {
		effect := c.effectOf(item.ID)
		if !masked || !effect.Shield {
			c.AC -= effect.AC
		}
		for i := range min(len(effect.Saves), len(c.Saves)) {
			c.Saves[i] = max(c.Saves[i]-effect.Saves[i], 2) // a 1 always fails
		}
	}
}
