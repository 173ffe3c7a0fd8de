package hoard

import (
	"fmt"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// patience is how many tables one find may pass through, and how often a result may be rolled again.
const patience = 32

// finds is a number of rolls on a table of finds.
type finds struct {
	Table     string
	Number    dice.Expr
	NoWeapons bool `yaml:"no-weapons"`
}

// find is a row of a table of finds.
type find struct {
	Item   string `yaml:"-"`
	Table  string
	Tables []string
	Map    string
}

func (f *find) FromText(id string) { f.Item = id }

// magicItem is an entry of "magic-items".
type magicItem struct {
	Words          itemWords `yaml:",inline"` // if "item-names" does not have it
	Kind           string
	Charges        []dice.Expr
	Number         dice.Expr
	Spells         dice.Expr
	BookLevel      dice.Expr `yaml:"book-level"`
	Curse          string
	Alignment      string
	IfLifeStealing string `yaml:"if-life-stealing"`
	Weight         int
}

type itemWords struct{ Name, Text string }

func (p *Pile) findAll(r table.Roller, f finds, level int) {
	for range r.Few(f.Number.RollOr(r.Stream, 1), "finds") {
		p.find(r.Fork(), f.Table, search{level: level, noWeapons: f.NoWeapons})
	}
}

// search is what holds for a whole chain of rolls.
type search struct {
	level, nesting int
	noWeapons      bool
}

func (p *Pile) find(r table.Roller, name string, s search) {
	if s.nesting++; s.nesting > patience {
		r.Fail(fmt.Errorf("tables nest at most %d deep, and %s goes deeper", patience, name))
	}
	if r.Err() != nil {
		return
	}
	f := rollFind(r, name)
	for tries := 0; s.noWeapons && isWeaponry(r, f, patience) && tries < patience; tries++ {
		f = rollFind(r, name)
	}
	switch {
	case f.Item != "":
		p.Items = append(p.Items, Item(r, f.Item))
	case f.Map != "":
		p.Maps = append(p.Maps, Map(r, f.Map, s.level))
	case f.Table != "":
		p.find(r, f.Table, s)
	}
	for _, next := range f.Tables {
		p.find(r, next, s)
	}
}

// isWeaponry reports whether a row can give nothing but a weapon. Rolling again there, and not from the start, keeps
// the odds of maps as the book has them.
func isWeaponry(r table.Roller, f find, nesting int) bool {
	if f.Item != "" {
		kind := rulesOf(r, f.Item).Kind
		return kind == "weapon" || kind == "sword"
	}
	return f.Table != "" && nesting > 0 && !slices.ContainsFunc(r.Table(f.Table).Rows, func(row *table.Row) bool {
		return !isWeaponry(r, table.Read[find](r, row), nesting-1)
	})
}

// Map rolls a treasure map and the cache that it leads to.
func Map(r table.Roller, kind string, level int) adventure.TreasureMap {
	var cache Pile
	cache.RollTable(r, "map-cache-"+kind, level)
	return adventure.TreasureMap{Kind: kind, Text: r.Text("map-look", nil), Cache: cache.Appraised(r)}
}

// Item rolls the particulars of a magic item.
func Item(r table.Roller, id string) adventure.Item {
	rules := rulesOf(r, id)
	var mind *adventure.Sword
	if rules.Kind == "sword" {
		var turned bool
		if mind, turned = swordMind(r.Fork(), rules.Alignment); turned && rules.IfLifeStealing != "" {
			id = rules.IfLifeStealing
		}
	}
	words := wordsOf(r, id)
	item := adventure.Item{
		ID: id, Name: r.Fill(words.Name, nil), Kind: rules.Kind, Text: r.Fill(words.Text, nil), Sword: mind, Weight: rules.Weight,
		Number: rules.Number.Roll(r.Stream), Charges: dice.Pick(r.Stream, rules.Charges).Roll(r.Stream),
	}
	if rules.Curse != "" {
		item.Curse = r.Line("curse-notes", r.ID(rules.Curse), nil)
	}
	if !rules.Spells.IsZero() || !rules.BookLevel.IsZero() {
		inscribe(r, &item, rules)
	}
	return item
}

// ItemName returns what a magic item is called.
func ItemName(r table.Roller, id string) string {
	return wordsOf(r, id).Name
}

// inscribe fills a scroll or ring with random spells, or a book with all those of one level.
func inscribe(r table.Roller, item *adventure.Item, rules magicItem) {
	list := r.ID("scroll-spell-list")
	levels := SpellLevels(r, list)
	if len(levels) == 0 {
		return
	}
	for range r.Few(rules.Spells.Roll(r.Stream), "spells") {
		item.Spells = append(item.Spells, SpellName(r, dice.Pick(r.Stream, dice.Pick(r.Stream, levels))))
	}
	values := table.Values{"class": table.Lookup[adventure.Noun](r, "class-names", list).Name}
	note := "spell-list"
	if level := min(rules.BookLevel.Roll(r.Stream), len(levels)); level > 0 {
		for _, spell := range levels[level-1] {
			item.Spells = append(item.Spells, SpellName(r, spell))
		}
		note, values["level"] = "spell-book", r.Text(table.Column("ordinals", level), nil)
	}
	item.Text += " " + r.Line("lines", note, values)
}

// SpellLevels returns the ids of a list's spells, level by level.
func SpellLevels(r table.Roller, list string) [][]string {
	return table.Lookup[[][]string](r, "spell-lists", list)
}

// SpellName returns what a spell is called.
func SpellName(r table.Roller, id string) string { return table.Lookup[string](r, "spell-names", id) }
