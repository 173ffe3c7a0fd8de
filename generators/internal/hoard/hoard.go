// Package hoard rolls treasure: coins, gems, jewellery, magic items and maps.
package hoard

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/table"
)

// Line is one chance of one kind of treasure. docs/table-records.md describes its fields.
type Line struct {
	Chance dice.Odds
	Gives  string
	Type   string
	Number dice.Expr
	Value  dice.Expr
	Finds  []finds
	Text   string // what it gives, in a referee's words
	From   int    `yaml:"from-level"`
	To     int    `yaml:"to-level"`
}

// weights is how heavy treasure is. Gems and jewellery weigh as so many coins each.
type weights struct {
	CoinsPerPound  int `yaml:"coins-per-pound"`
	Gem, Jewellery int
}

// Pile is a hoard while it is being rolled.
type Pile struct {
	adventure.Hoard
	Owner       Owner // who carries it, if anyone does
	typesRolled int   // by lines, so that a type that rolls itself comes to an end
}

// Roll adds each line that comes up. level is the dungeon's, or the owner's.
func (p *Pile) Roll(r table.Roller, lines []Line, level int) {
	for _, line := range lines {
		r := r.Fork()
		if level < line.From || line.To > 0 && level > line.To || !line.Chance.ComesUp(r.Stream, level) {
			continue
		}
		if line.Gives != "" {
			p.give(r, line, level)
		}
		if line.Text != "" {
			p.giveWorded(r, line.Text, level)
		}
		if line.Type != "" {
			p.repeatType(r, line, level)
		}
		for _, f := range line.Finds {
			p.findAll(r, f, level)
		}
	}
}

func (p *Pile) repeatType(r table.Roller, line Line, level int) {
	for range line.Number.RollOr(r.Stream, 1) {
		p.typesRolled++
		if r.Few(p.typesRolled, "rolls of a treasure type"); r.Err() != nil {
			return
		}
		p.Roll(r, linesOf(r, line.Type), level)
	}
}

// RollTable adds each line of a table of chances that comes up.
func (p *Pile) RollTable(r table.Roller, name string, level int) {
	p.Roll(r, table.Rows[Line](r, name), level)
}

// RollType adds so many half hoards of a treasure type. A half is a hoard with half its coins and each other thing in
// it kept on the toss of a coin, so its mean is half a whole one's.
func (p *Pile) RollType(r table.Roller, treasureType string, halves, level int) {
	p.Type = treasureType
	lines := linesOf(r, treasureType)
	for range halves / 2 {
		p.Roll(r, lines, level)
	}
	if halves%2 == 1 {
		var whole Pile
		whole.Roll(r, lines, level)
		for _, metal := range metals() {
			*p.coins(metal) += *whole.coins(metal) / 2
		}
		p.Gems, p.Jewellery = append(p.Gems, half(r, whole.Gems)...), append(p.Jewellery, half(r, whole.Jewellery)...)
		p.Items, p.Maps = append(p.Items, half(r, whole.Items)...), append(p.Maps, half(r, whole.Maps)...)
	}
}

func half[T any](r table.Roller, things []T) []T {
	return slices.DeleteFunc(things, func(T) bool { return r.Chance(1, 2) })
}

// ByDepth rolls the treasure of a dungeon room that is no lair.
func ByDepth(r table.Roller, depth int) *adventure.Hoard {
	var p Pile
	p.RollTable(r, "dungeon-treasure", depth)
	return p.Appraised(r)
}

func metals() []string { return []string{"cp", "sp", "ep", "gp", "pp"} }

func (p *Pile) coins(metal string) *int {
	if i := slices.Index(metals(), metal); i >= 0 {
		return []*int{&p.Coins.CP, &p.Coins.SP, &p.Coins.EP, &p.Coins.GP, &p.Coins.PP}[i]
	}
	return nil
}

func (p *Pile) give(r table.Roller, line Line, level int) {
	number := 1
	if !line.Number.IsZero() {
		number = max(line.Number.RollAt(r.Stream, level), 0)
	}
	switch coins := p.coins(line.Gives); {
	case coins != nil:
		*coins += share(r, number)
	case line.Gives == "gems":
		p.addGems(r, r.Few(number, "gems"), line.Value)
	case line.Gives == "jewellery":
		designs := r.Fork().Dealer()
		for range r.Few(number, "pieces of jewellery") {
			gp := rollValue(r, "jewellery-value", line.Value)
			p.Jewellery = append(p.Jewellery, valuable(r, table.Next[adventure.Noun](designs, r, r.Table(table.Column("jewellery-names", gp)).Name), gp))
		}
	default:
		r.Fail(suggest.Unknown("treasure", line.Gives, append(metals(), "gems", "jewellery")))
	}
}

// addGems keeps to a few kinds of stone at each value, so that a great hoard can still be read aloud.
func (p *Pile) addGems(r table.Roller, number int, value dice.Expr) {
	names := r.Fork()
	for range number {
		gp := rollValue(r, "gem-value", value)
		kind := names.At(strconv.Itoa(gp*3 + r.Below(3)))
		p.Gems = append(p.Gems, valuable(kind, table.Roll[adventure.Noun](kind, table.Column("gem-names", gp)), gp))
	}
}

func rollValue(r table.Roller, name string, fixed dice.Expr) int {
	if fixed.IsZero() {
		fixed = table.Roll[dice.Expr](r, name)
	}
	return fixed.Roll(r.Stream)
}

func valuable(r table.Roller, noun adventure.Noun, gp int) adventure.Valuable {
	noun.Name = r.Fill(noun.Name, nil)
	return adventure.Valuable{Noun: noun, Value: adventure.Money(max(share(r, gp), min(gp, 1))) * adventure.GP}
}

// Appraised returns the hoard, dearest pieces first, with its value and weight.
func (p *Pile) Appraised(r table.Roller) *adventure.Hoard {
	w := table.Lookup[weights](r, "treasure-rules", "weights")
	p.Value = 0
	coins := len(p.Gems)*w.Gem + len(p.Jewellery)*w.Jewellery
	for _, metal := range metals() {
		if n := *p.coins(metal); n > 0 {
			p.Value += adventure.Money(n * table.Lookup[int](r, "coin-values", metal))
			coins += n
		}
	}
	for _, pieces := range [][]adventure.Valuable{p.Gems, p.Jewellery} {
		slices.SortStableFunc(pieces, func(a, b adventure.Valuable) int { return cmp.Compare(b.Value, a.Value) })
		for _, piece := range pieces {
			p.Value += piece.Value
		}
	}
	perPound := max(w.CoinsPerPound, 1)
	p.Weight = (coins + perPound - 1) / perPound
	for _, item := range p.Items {
		p.Weight += item.Weight
	}
	return &p.Hoard
}
