package table_test

import (
	"sync"
	"testing"

	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/tables"
)

func TestAMistakeIsAnErrorWhenItsTableIsUsed(t *testing.T) {
	set := mustLoad(t, "# Notes.\ngood:\n- x\n\nempty: []\nbroken:\n  - [y\nuses: [\"${empty}\"]")
	if r := set.Roller("s"); r.Text("good", nil) != "x" || r.Err() != nil {
		t.Errorf("the sound table failed: %v", r.Err())
	}
	for name, want := range map[string]string{"empty": "t.yaml:5: empty has no rows", "uses": "t.yaml:5", "broken": "from line 7"} {
		r := set.Roller("s")
		r.Text(name, nil)
		wantError(t, r.Err(), want)
	}
}

func TestTablesShareAnchorsAndAreReadOnceByManyRollers(t *testing.T) {
	set := mustLoad(t, "a: &both [{name: orc}]\nb: *both\nc: *both\nd:\n  - {name: orc}")
	var rollers sync.WaitGroup
	for name, line := range map[string]int{"a": 1, "b": 1, "c": 1, "d": 5} {
		for range 4 {
			rollers.Go(func() {
				r := set.Roller("s")
				row := r.Row(name)
				if got := table.Read[struct{ Name string }](r, row); got.Name != "orc" || row.At.Line != line {
					t.Errorf("%s gave %q, %v", name, got.Name, r.Err())
				}
			})
		}
	}
	rollers.Wait()
}

// Each pattern is loaded alone, so that a table is read even if a later one always replaces it.
func TestEveryBuiltInTableCanBeRead(t *testing.T) {
	patterns := map[string]bool{}
	for _, lang := range catalogue.Languages() {
		for _, rules := range catalogue.Rules() {
			for _, pattern := range append(catalogue.Tables(rules, lang, "feet"), catalogue.Labels(lang, "metres")...) {
				patterns[pattern] = true
			}
		}
	}
	for pattern := range patterns {
		set, err := table.Load(tables.FS(), pattern)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range set.Names() {
			if _, err := set.Table(name); err != nil {
				t.Error(err)
			}
		}
	}
}
