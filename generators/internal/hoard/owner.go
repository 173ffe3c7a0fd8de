package hoard

import (
	"slices"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// Owner is the one who carries a pile. The zero Owner is nobody, and may have anything.
type Owner struct {
	Alignment string
	// Classes is empty for one who carries things as loot, and need not be able to use them.
	Classes []Training
}

// Training is what a class makes of magic items.
type Training struct {
	SpellList string
	CannotUse []string
}

// Effect is what an item does to the figures of one who wears or wields it. A positive number betters a figure.
type Effect struct {
	Armour int  // the AC of such a suit, without its magic
	Shield bool // it is one
	OnlyAC int  `yaml:"only-ac"` // in place of armour and shield
	AC     int
	Saves  []int

	Weapon      string    // an id in "attack-names"
	Die         dice.Expr // in place of the usual damage
	THAC0       int       // in place of a worse one
	Hit, Damage int

	Move     string
	HalfMove bool `yaml:"half-move"`

	Cursed bool // it is used even by one who has better
	// For replaces the whole effect for some kinds of monster.
	For map[string]Effect
}

// EffectOf returns what an item does for one of a kind of monster, and whether that shows in any figure.
func EffectOf(r table.Roller, id, monster string) (Effect, bool) {
	e := rulesOf(r, id).InUse
	if own, found := e.For[monster]; found {
		e = own
	}
	guards := e.Armour != 0 || e.Shield || e.OnlyAC != 0 || e.AC != 0 || e.Saves != nil
	strikes := e.Weapon != "" || !e.Die.IsZero() || e.THAC0 != 0 || e.Hit != 0 || e.Damage != 0
	return e, guards || strikes || e.Move != "" || e.HalfMove
}

// keep adds an item, unless the owner cannot use it. The books drop such an item, and do not roll again.
func (p *Pile) keep(r table.Roller, id string, level int) {
	item, spellList := itemAt(r, id, level, p.Owner.Alignment)
	if item.Kind != "scroll" && item.Kind != "book" { // anyone can cast from a ring
		spellList = ""
	}
	canUse := func(class Training) bool {
		return !slices.Contains(class.CannotUse, rulesOf(r, id).Needs) && (spellList == "" || spellList == class.SpellList)
	}
	if len(p.Owner.Classes) == 0 || slices.ContainsFunc(p.Owner.Classes, canUse) {
		p.Items = append(p.Items, item)
	}
}

// burns reports whether a sword of one alignment would harm a bearer of another. Either may have none.
func burns(sword, bearer string) bool { return sword != "" && bearer != "" && sword != bearer }
