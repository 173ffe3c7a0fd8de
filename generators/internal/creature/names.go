package creature

import (
	"io/fs"
	"maps"
	"slices"
	"sync"

	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/tables"
)

// otherNames maps the spelling of each name that any built-in language or rule set has for a monster to what it may
// mean. It is read only when a name is not one of the module's own.
var otherNames = sync.OnceValue(func() map[string][]Kind { //nolint:gochecknoglobals // read once, from embedded files, and never changed
	meanings := map[string][]Kind{}
	add := func(words named, kind Kind) {
		for _, name := range []string{words.Noun.Name, words.Noun.Plural} {
			if name != "" {
				meanings[spelling.Of(name)] = append(meanings[spelling.Of(name)], kind)
			}
		}
	}
	files, _ := fs.Glob(tables.FS(), "*/*/monsters.yaml") // only a bad pattern fails
	for _, file := range files {
		set, err := table.Load(tables.FS(), file)
		if err != nil {
			continue // a module in that language reports it
		}
		r := set.Roller("")
		for _, row := range r.Table("monster-names").Rows {
			words := table.Read[monsterWords](r, row)
			add(words.Named, Kind{ID: row.Key})
			for _, form := range slices.Sorted(maps.Keys(words.Forms)) {
				add(words.Forms[form], Kind{ID: row.Key, form: form})
			}
		}
	}
	return meanings
})
