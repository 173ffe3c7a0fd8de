// Package tabletest gives tests the built-in tables.
package tabletest

import (
	"testing"

	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/tables"
)

// Roller rolls on a rule set's built-in tables, seeded by the test's name. A fault in a table fails the test.
func Roller(t *testing.T, rules, lang string) table.Roller {
	t.Helper()
	set, err := table.Load(tables.FS(), catalogue.Tables(rules, lang, catalogue.Units(rules, lang, ""))...)
	if err != nil {
		t.Fatal(err)
	}
	r := set.Roller(t.Name())
	t.Cleanup(func() {
		if err := r.Err(); err != nil {
			t.Error(err)
		}
	})
	return r
}
