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
	NoSwords  bool `yaml:"no-swords"`
	NoMaps    bool `yaml:"no-maps"`
}

// find is a row of a table of finds.
type find struct {
	Item   string `yaml:"-"`
	Table  string
	Tables []string
	With   string
	Map    string
}

func (f *find) FromText(id string) { f.Item = id }

// search is what holds for a whole chain of rolls.
type search struct {
	finds
	level, nesting int
	alignment      string // of the one who carries what is found
}

// Tier returns the name of the column for a level's tier of magic, if the table has one, and otherwise the table's own.
func Tier(r table.Roller, name string, level int) string {
	if !r.Has("magic-tier") || r.Table(name).Form != table.Columns {
		return name
	}
	tier := r.Fork().ID(table.Column("magic-tier", level))
	if _, err := r.Table(name).Column(tier); err != nil {
		return name
	}
	return name + "#" + tier
}

func (p *Pile) findAll(r table.Roller, f finds, level int) {
	for range r.Few(f.Number.RollOr(r.Stream, 1), "finds") {
		p.find(r.Fork(), f.Table, search{finds: f, level: level, alignment: p.Owner.Alignment})
	}
}

func (p *Pile) find(r table.Roller, name string, s search) {
	if s.nesting++; s.nesting > patience {
		r.Fail(fmt.Errorf("tables nest at most %d deep, and %s goes deeper", patience, name))
	}
	if r.Err() != nil {
		return
	}
	name = Tier(r, name, s.level)
	f := rollFind(r, name)
	for tries := 0; s.isNarrow() && s.bars(r, f, patience) && tries < patience; tries++ {
		f = rollFind(r, name)
	}
	switch {
	case f.Item != "":
		p.keep(r, f.Item, s.level)
	case f.Map != "":
		p.Maps = append(p.Maps, Map(r, f.Map, s.level))
	case f.Table != "":
		p.find(r, f.Table, s)
	}
	for _, next := range f.Tables {
		p.find(r, next, s)
	}
	if f.With != "" {
		p.keep(r, f.With, s.level)
	}
}

func (s search) isNarrow() bool { return s.NoWeapons || s.NoSwords || s.NoMaps || s.alignment != "" }

// bars reports whether a row can give nothing but what the search rules out. Rolling again there, and not from the
// start, keeps the other rows' odds as the book has them.
func (s search) bars(r table.Roller, f find, nesting int) bool {
	switch {
	case f.Item != "":
		item := rulesOf(r, f.Item)
		return item.Kind == "weapon" && s.NoWeapons || item.Kind == "sword" && (s.NoWeapons || s.NoSwords) || burns(item.Alignment, s.alignment)
	case f.Map != "":
		return s.NoMaps
	}
	return f.Table != "" && nesting > 0 && !slices.ContainsFunc(r.Table(Tier(r, f.Table, s.level)).Rows, func(row *table.Row) bool {
		return !s.bars(r, table.Read[find](r, row), nesting-1)
	})
}

// Map rolls a treasure map and the cache that it leads to.
func Map(r table.Roller, kind string, level int) adventure.TreasureMap {
	var cache Pile
	cache.RollTable(r, "map-cache-"+kind, level)
	return adventure.TreasureMap{Kind: kind, Text: r.Text("map-look", nil), Cache: cache.Appraised(r)}
}
