package table_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/table"
)

func load(text string) (*table.Set, error) {
	return table.Load(fstest.MapFS{"t.yaml": {Data: []byte(text)}}, "*.yaml")
}

func mustLoad(t *testing.T, text string) *table.Set {
	t.Helper()
	set, err := load(text)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got %v, want it to mention %q", err, part)
		}
	}
}

func TestRowsKeepTheOddsOfTheirDice(t *testing.T) {
	r := mustLoad(t, "mood: {dice: 2d6, rows: {2: a, 3-6: b, 7+: c}}").Roller("s")
	counts := map[string]int{}
	for range 9000 {
		counts[r.ID("mood")]++
	}
	odds, _ := r.Table("mood").Odds()
	for i, want := range []float64{1.0 / 36, 14.0 / 36, 21.0 / 36} {
		id := "abc"[i : i+1]
		sample.Frequency(t, id, counts[id], 9000, want)
		if fmt.Sprintf("%.9f", odds[i]) != fmt.Sprintf("%.9f", want) {
			t.Errorf("%s: odds %v, want %v", id, odds[i], want)
		}
	}
}

func TestRangesAreNeverOctal(t *testing.T) {
	set := mustLoad(t, "t: {dice: d%, rows: {01-07: a, 08: b, 09: c, 010: d, 11-00: e}}")
	if faults := set.Faults(); faults != nil {
		t.Error(faults)
	}
}

func TestText(t *testing.T) {
	r := mustLoad(t, `
colour: [red]
banner: ["A ${colour} banner"]
by-level: {columns: {1-3: [shallow], 4+: [deep]}}
units: {entries: {ft: "${amount}′"}}
`).Roller("s")
	for text, want := range map[string]string{
		"${banner}.": "A red banner.", "${2d1+1} of 2d6": "3 of 2d6", "${3x10 ft}": "30′", "${by-level#9}": "deep",
		"${one:wolf|wolves}, ${two:wolf|wolves}": "wolf, wolves", "${theirs}": "${colour}", "$5 {a}": "$5 {a}",
	} {
		if got := r.Fill(text, table.Values{"one": "1", "two": "2", "theirs": "${colour}"}); got != want || r.Err() != nil {
			t.Errorf("%s: got %q (%v), want %q", text, got, r.Err(), want)
		}
	}
}

func TestRewordingChangesNoLaterRoll(t *testing.T) {
	set := mustLoad(t, "colour: [red, green]")
	plain, rolled := set.Roller("s"), set.Roller("s")
	plain.Fill("a banner", nil)
	rolled.Fill("${3d6} ${colour} banners", nil)
	if plain.Below(1e9) != rolled.Below(1e9) {
		t.Error("the streams parted")
	}
}

func TestRunawayTablesStop(t *testing.T) {
	doubling := func(leaf string) string {
		text := fmt.Sprintf("t0: [%q]\n", leaf)
		for i := 1; i <= 30; i++ {
			text += fmt.Sprintf("t%d: [\"${t%d}${t%d}\"]\n", i, i-1, i-1)
		}
		return text
	}
	for text, want := range map[string][]string{
		"t30: [\"${b}\"]\nb: [\"${t30}\"]": {"t.yaml:1", "32 deep", "b > t30 > b"},
		doubling("words"):                  {"64 KB", "t29 > t28"},
		doubling(""):                       {"64 KB"},
		"t30: [\"${colur}\"]\ncolour: [a]": {"t.yaml:1", `did you mean "colour"`},
	} {
		r := mustLoad(t, text).Roller("s")
		r.Text("t30", nil)
		wantError(t, r.Err(), want...)
	}
}

func TestFaults(t *testing.T) {
	for text, want := range map[string]string{
		"t: {dice: 1d6, rows: {1-2: a, 4-6: b}}": "no row for a roll of 3",
		"t: {dice: 1d6, rows: {1-3: a, 3-6: b}}": "two rows for a roll of 3",
		"t: {dice: 2d6, rows: {1-12: a}}":        "cannot roll all of 1-12",
		"t: [{text: \"${nowhere}\"}]":            `unknown table "nowhere"`,
		"t: [\"${1d6\"]":                         "no closing }",
	} {
		faults := mustLoad(t, text).Faults()
		if len(faults) != 1 {
			t.Fatalf("%s: got %v, want one fault", text, faults)
		}
		wantError(t, faults[0], "t.yaml:1", want)
	}
}

func TestBadFilesGiveTheLine(t *testing.T) {
	for text, want := range map[string][]string{
		"a: [x]\nb:\n  dice: 1d6\n  row: {1-6: x}": {"t.yaml:4", `did you mean "rows"`},
		"a: [x]\nb:\n  dice: 1d\n  rows: [x]":      {"t.yaml:3", "bad dice"},
		"a:\n  dice: 1d6\n  rows:\n    one: x":     {"t.yaml:4", "not a roll"},
		"a: [x]\na: [y]":                           {"t.yaml:2", "already"},
		"a: []":                                    {"t.yaml:1", "no rows"},
		"a: [x\nb: [y]":                            {"t.yaml:2"},
	} {
		set, err := load(text)
		if err == nil {
			err = set.Faults()[0]
		}
		wantError(t, err, want...)
	}
}

func TestRecordsAreStrict(t *testing.T) {
	type monster struct{ Name, Number string }
	r := mustLoad(t, "t:\n  - name: orc\n    numbr: 2d4").Roller("s")
	table.Roll[monster](r, "t")
	wantError(t, r.Err(), "t.yaml:3", `did you mean "number"`)
}

func TestDealerRepeatsNothingUntilItMust(t *testing.T) {
	r := mustLoad(t, "t: [a, b, c, d, e]").Roller("s")
	dealer := r.Dealer()
	card, _ := table.Deal(dealer, nil, "t", func(card table.Card[string]) bool { return card.Row == "c" })
	first := card.Row
	dealt := []string{first}
	for range 4 {
		dealt = append(dealt, dealer.Text(table.Roller{Stream: dice.NewStream("s")}, "t", nil))
	}
	if slices.Sort(dealt); strings.Join(dealt, "") != "abcde" {
		t.Errorf("dealt %v", dealt)
	}
}

func TestLaterFoldersReplaceByName(t *testing.T) {
	set, err := table.Load(fstest.MapFS{"a/t.yaml": {Data: []byte("t: [old]")}, "b/t.yaml": {Data: []byte("t: [new]")}}, "a/*", "b/*")
	if err != nil || set.Roller("s").ID("t") != "new" {
		t.Errorf("not replaced: %v", err)
	}
}
