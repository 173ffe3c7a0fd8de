package creature

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// piece is a magic item that would change its owner's figures.
type piece struct {
	hoard.Effect
	item *adventure.Item
}

// outfit is what a character has in use. A suit, shield or weapon that is not magical is the zero piece.
type outfit struct {
	suit, shield, weapon piece
	others               []piece
}

// equip gives a character attacks, and figures that count the magic items which it wears and wields.
func equip(r table.Roller, g *adventure.Group, people breed, usual routines) {
	o := outfitOf(r, g)
	if o.weapon.item != nil {
		o.weapon.Damage += people.MagicDamage
	}
	o.guard(r, &g.Stats)
	o.arm(r, &g.Stats, usual)
	o.speed(&g.Stats)
	for _, p := range append(o.others, o.suit, o.shield, o.weapon) {
		if p.item != nil {
			p.item.Counted = true
		}
	}
}

// plainArmour parts an armour class into a suit's and a shield's. Every suit's is odd, so an even one has a shield.
func plainArmour(ac int) (suit, shield int) { return ac | 1, 1 - ac&1 }

// outfitOf chooses the best suit, shield and weapon. A magic suit that is worse than the plain one is only carried.
func outfitOf(r table.Roller, g *adventure.Group) (o outfit) {
	plain, _ := plainArmour(g.Stats.AC)
	for i, item := range g.Items {
		effect, shows := hoard.EffectOf(r, item.ID, g.ID)
		p := piece{effect, &g.Items[i]}
		switch {
		case !shows:
		case p.Armour != 0:
			if p.Cursed || p.Armour-p.AC <= plain {
				o.suit = chosen(o.suit, p)
			}
		case p.Shield:
			o.shield = chosen(o.shield, p)
		case p.Weapon != "":
			o.weapon = chosen(o.weapon, p)
		default:
			o.others = append(o.others, p)
		}
	}
	return o
}

// chosen returns the better of two suits, shields or weapons, unless a curse leaves no choice.
func chosen(held, found piece) piece {
	worth := func(p piece) int { return p.AC - p.Armour + 2*(p.Hit+p.Damage) + p.Die.Max() }
	if held.item == nil || !held.Cursed && (found.Cursed || worth(found) > worth(held)) {
		return found
	}
	return held
}

func (o outfit) guard(r table.Roller, stats *adventure.Stats) {
	suit, shield := plainArmour(stats.AC)
	if o.suit.Shield || o.shield.Shield {
		shield = 1
	}
	magic := o.suit.AC + o.shield.AC
	if o.suit.item != nil && Rule[bool](r, "armour-masks-shield") {
		magic = o.suit.AC
	}
	stats.AC = cmp.Or(o.shield.OnlyAC, cmp.Or(o.suit.Armour, suit)-shield-magic)
	for _, p := range o.others {
		stats.AC -= p.AC
	}
	for _, p := range append(o.others, o.suit, o.shield, o.weapon) {
		for i := range min(len(p.Saves), len(stats.Saves)) {
			stats.Saves[i] = max(stats.Saves[i]-p.Saves[i], 2) // a 1 always fails
		}
	}
}

// arm puts the weapon in place of the first of the class's usual attacks.
func (o outfit) arm(r table.Roller, stats *adventure.Stats, usual routines) {
	die, hit, damage := o.weapon.Die, o.weapon.Hit, o.weapon.Damage
	for _, p := range o.others {
		die, hit, damage = cmp.Or(p.Die, die), hit+p.Hit, damage+p.Damage
		stats.THAC0 = min(stats.THAC0, cmp.Or(p.THAC0, stats.THAC0))
	}
	stats.THAC0 -= hit
	if len(usual) == 0 || len(usual[0]) == 0 {
		stats.Damage = plus(cmp.Or(die, Rule[dice.Expr](r, "weapon-damage")), damage)
		return
	}
	attacks := slices.Clone(usual[0])
	first := &attacks[0]
	first.With, first.Damage, first.bonus = cmp.Or(o.weapon.Weapon, first.With), cmp.Or(die, first.Damage), damage
	stats.Routine = slices.Concat(routines{attacks}, usual[1:]).text(r)
}

func plus(die dice.Expr, bonus int) string {
	if bonus == 0 {
		return die.String()
	}
	return fmt.Sprintf("%s%+d", die, bonus)
}

func (o outfit) speed(stats *adventure.Stats) {
	for _, p := range o.others {
		stats.Move = cmp.Or(p.Move, stats.Move)
	}
	rate, err := strconv.Atoi(stats.Move)
	if err == nil && slices.ContainsFunc(o.others, func(p piece) bool { return p.HalfMove }) {
		stats.Move = strconv.Itoa(rate / 2)
	}
}
