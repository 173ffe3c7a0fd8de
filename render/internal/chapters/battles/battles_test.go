package battles_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters/battles"
	"github.com/delvepress/delvepress/render/internal/labels"
)

func TestACardShowsItsSums(t *testing.T) {
	unit := adventure.Unit{
		At: "0412", Name: "the Red Keep", Kind: adventure.Garrison, Officers: 2, Size: 102, Walled: 408, Value: "Fair", Years: 1,
		Troops:  []adventure.Other{{Noun: adventure.Noun{Name: "orc", Plural: "orcs"}, Count: 100}},
		Quality: 71, Bonus: 6, Merits: []string{"missiles"},
		Defence: []adventure.Modifier{{When: "citadel", Bonus: 50}, {When: "swamp", Bonus: -20}},
		Edges:   []adventure.Modifier{{When: "at night", Bonus: 20}},
	}
	w := book.Writer{Labels: sample.Must(labels.Load("en", "feet"))}
	entries := battles.Chapter(w, adventure.Battles{Units: []adventure.Unit{unit}}, nil).Entries
	var got []string
	for _, p := range entries[len(entries)-1].Paras {
		got = append(got, strings.ReplaceAll(p.Text(), "\u00a0", " "))
	}
	want := []string{
		"The Red Keep", "0412: 100 orcs, 2 officers. 1 year under arms.", "ValueSizeQualityAt homeBehind walls", "Fair" + "102" + "71" + "101" + "408",
		"Merits, +6 each: missiles.", "At home: citadel +50, swamp −20.", "Also: +20 at night.",
	}
	if diff := cmp.Diff(want, got); diff != "" || w.Err() != nil {
		t.Errorf("%v\n%s", w.Err(), diff)
	}
}
