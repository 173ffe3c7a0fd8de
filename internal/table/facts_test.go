package table_test

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/internal/table"
)

const taggedRows = `t:
  - any
  - {text: wet, needs: Wet}
  - {text: dry, rules-out: [wet]}
  - {text: both, needs: "wet, deep underground"}
  - {text: either, needs: small or medium}
  - {text: grim, tone: grim}
  - {text: bones, themes: [undead, cult], weight: 2}
uses: ["${t}"]`

func TestOnlyRowsThatFitAreDealtRolledOrReferredTo(t *testing.T) {
	themed := func(f *table.Facts, theme string) *table.Facts {
		f.Theme = theme
		return f
	}
	for want, facts := range map[string]func() *table.Facts{
		"any bones both dry either grim wet": func() *table.Facts { return nil },
		"any dry grim":                       func() *table.Facts { return table.Knowing() },
		"any either grim wet":                func() *table.Facts { return table.Knowing("wet", "medium") },
		"any bones both grim wet":            func() *table.Facts { return themed(table.Knowing("wet", "deep-underground"), "cult") },
	} {
		root := mustLoad(t, taggedRows).Roller("s")
		dealer := root.Dealer()
		for way, roll := range map[string]func(table.Roller) string{
			"dealt":       func(r table.Roller) string { return dealer.Text(r, "t", nil) },
			"rolled":      func(r table.Roller) string { return r.Text("t", nil) },
			"referred to": func(r table.Roller) string { return r.Text("uses", nil) },
		} {
			seen := map[string]bool{}
			for range 200 {
				seen[roll(root.In(facts()))] = true
			}
			if got := strings.Join(slices.Sorted(maps.Keys(seen)), " "); got != want || root.Err() != nil {
				t.Errorf("%s: %q, want %q (%v)", way, got, want, root.Err())
			}
		}
	}
}

func TestARowAddsFactsAndBarsWhatItRulesOut(t *testing.T) {
	r := mustLoad(t, `fire: [{text: fire, adds: lit, rules-out: wet}]
flood: [{text: flood, adds: wet}]
moths: [{text: moths, needs: lit}]`).Roller("s").For("A1-7", 1).In(table.Knowing())
	dealer := r.Dealer()
	var got []string
	for _, name := range []string{"moths", "fire", "moths", "flood"} {
		got = append(got, dealer.Text(r, name, nil))
	}
	if !slices.Equal(got, []string{"", "fire", "moths", ""}) {
		t.Errorf("dealt %q", got)
	}
	later := r.In(table.Knowing(r.Facts.Added()...))
	later.Text("flood", nil)
	wantError(t, later.Err(), "t.yaml:2: flood has no row that suits A1-7")
}

func TestEachToneHasItsRationOfJokes(t *testing.T) {
	const rows = `t:
  - {text: cell, also: [{text: scores, tone: grim}, {text: audit, tone: wry}]}
  - {text: pun, tone: wry}
  - hall`
	for tone, want := range map[string]struct {
		rows        string
		least, most int
	}{"grim": {"cell hall scores", 0, 0}, "plain": {"cell hall", 20, 120}, "wry": {"cell hall", 200, 450}} {
		for _, placed := range []bool{true, false} {
			root := mustLoad(t, rows).Roller("s")
			root.Order.Tone = table.Tone{Name: tone, Wit: root.Stream}
			dealer, seen := root.Dealer(), map[string]int{}
			for n := range 1200 {
				r := root
				if placed {
					r = r.For(strconv.Itoa(n), 1)
				}
				seen[dealer.Text(r, "t", nil)]++
			}
			jokes := seen["pun"] + seen["audit"]
			delete(seen, "pun")
			delete(seen, "audit")
			if got := strings.Join(slices.Sorted(maps.Keys(seen)), " "); got != want.rows || jokes < want.least || jokes > want.most {
				t.Errorf("%s: dealt %v", tone, seen)
			}
		}
	}
}
