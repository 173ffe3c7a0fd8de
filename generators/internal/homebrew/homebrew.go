// Package homebrew enters a referee's stat blocks and treasure types in the rule set, as records like its own.
package homebrew

import (
	"slices"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/table/formats"
	"github.com/delvepress/delvepress/internal/table/nodes"
	"github.com/delvepress/delvepress/internal/table/pasted"
	"github.com/delvepress/delvepress/internal/table/pasted/loot"
)

// Adopt adds what the referee's files define, and respells the monsters of their YAML that are written as a book has them.
func Adopt(set *table.Set) error {
	if len(set.Own()) == 0 {
		return nil
	}
	for _, t := range set.Definitions() { // which are looked up, and so would never tell their notes
		set.Tell(t)
	}
	if err := adoptTreasure(set); err != nil {
		return err
	}
	r := set.Roller("")
	for _, row := range r.Table("monsters").Rows {
		if row.Own {
			respell(r, row)
		}
	}
	var names *creature.Names
	for _, t := range defining(set, formats.Monsters) {
		if names == nil {
			names = creature.NewNames(set.Roller(""))
		}
		var entries []*table.Row
		for i, b := range pasted.Monsters(*t.Defines) {
			entries = append(entries, entryOf(r, names, b, t.Rows[i].At))
		}
		if err := set.Enter("monsters", entries); err != nil {
			return err
		}
	}
	return r.Err()
}

func defining(set *table.Set, what formats.Definition) []*table.Table {
	return slices.DeleteFunc(slices.Clone(set.Definitions()), func(t *table.Table) bool { return t.Defines.Defines != what })
}

// adoptTreasure enters each file's types together, so that the run tells of them in one line.
func adoptTreasure(set *table.Set) error {
	var entries []*table.Row
	types := defining(set, formats.Treasure)
	for i, t := range types {
		var lines []*yaml.Node
		for _, row := range t.Rows {
			lines = append(lines, row.Node())
		}
		entries = append(entries, table.NewEntry(loot.Key(t.Name), t.At, nodes.List(t.At.Line, lines...)))
		if i+1 < len(types) && types[i+1].At.File == t.At.File {
			continue
		}
		if err := set.Enter("treasure-types", entries); err != nil {
			return err
		}
		entries = nil
	}
	return nil
}
