package table_test

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/internal/table"
)

// results returns what some rolls give, each once and in order.
func results(roll func() string) string {
	seen := map[string]bool{}
	for range 100 {
		seen[roll()] = true
	}
	return strings.Join(slices.Sorted(maps.Keys(seen)), "/")
}

func TestOrdersToRollAreFollowed(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"t.csv", "d4,x\n1,a\n2,b\n3-4,Roll twice", "a/a; b/b/b; a"},
		{"t.csv", "d4,x\n1,a\n2-4,Roll again", "a"},
		{"t.txt", "d2\na\nCursed. Roll again.", "Cursed. a/a"},
		{"t.yaml", "t: [a, Roll three times]", "a/a; a; a"},
		{"t.txt", "d2\nRoll again\nRoll twice", "Roll again/Roll twice"},
		{"t.md", "# t (d2)\n- `dice: 1d2[[#^x]]`\n- b\n# X\n- a\n- a", "a/a, a/b"},
		{"t.txt", ";t\n1,[1d6-3>=1]\n1,[1d6+5<=4]", "1/2/3/4"},
		{"t.txt", ";t\n1,[[maybe]||b]\n;maybe\n1,a\n1,", "a/b"},
	} {
		r := install(t, "t: [x]", c.name, c.text).Roller("s")
		if got := results(func() string { return r.Fill("${t}", nil) }); got != c.want || r.Err() != nil {
			t.Errorf("%q gave %s, %v", c.text, got, r.Err())
		}
	}
}

func TestADealtRowIsFollowedToo(t *testing.T) {
	r := install(t, "t: [x]", "t.txt", "d2\na\nRoll twice").Roller("s")
	dealer := r.Dealer()
	if got := results(func() string { return dealer.Text(r, "t", nil) }); got != "a/a; a" {
		t.Errorf("got %s", got)
	}
}

func TestARowOfWeightZeroComesOnce(t *testing.T) {
	r := install(t, "t: [x]", "t.txt", ";t\n0,rare\n1,common").Roller("s")
	all := ""
	for i := range 100 {
		all += r.At(fmt.Sprint(i)).Text("t", nil)
	}
	if strings.Count(all, "rare") != 1 {
		t.Errorf("got %s", all)
	}
}

func TestYAMLRollsAsUpperBounds(t *testing.T) {
	for _, text := range []string{"a:\n- 50: x\n- 75: y\n- 100: z", "a: {rows: {50: x, 75: y, 100: z}}", "a:\n- 1-2: x\n- 3: y\n- 4: z"} {
		whole, _ := install(t, "t: [x]", "own.yaml", text).Table("a")
		if odds, _ := whole.Odds(); fmt.Sprintf("%.2f", odds) != "[0.50 0.25 0.25]" || whole.Rows[0].Text() != "x" {
			t.Errorf("%q has the odds %v", text, odds)
		}
	}
}

func TestALinkLeadsToTheRightNoteOrSaysSo(t *testing.T) {
	one := func(id, text string) string { return "|d1|x|\n|-|-|\n|1|" + text + "|\n^" + id + "\n\n" }
	from := one("start", "[[Old_Gems#^main]]")
	for _, c := range []struct {
		name          string
		files         []string // a path and then its text
		want, warning string
	}{
		{"loaded", []string{"Loot.md", from + one("main", "rope"), "Old Gems.md", one("main", "jet")}, "jet", ""},
		{"named like a heading", []string{"Loot.md", "# Old Gems\n" + from + one("main", "rope"), "Old Gems.md", one("main", "jet")}, "jet", ""},
		{"not loaded", []string{"Loot.md", from, "Other.md", one("main", "rope")}, "Old_Gems (main)", `Loot.md:3: the note "Old_Gems" is not loaded`},
		{"the same id", []string{"Loot.md", "# Start\n" + one("main", "[[Gems#^main]]")}, "Gems (main)", `the note "Gems" is not loaded`},
		{"renamed", []string{"Loot.md", from + one("main", "jet")}, "jet", "as if it had been renamed"},
		{"no such table", []string{"Loot.md", from + one("main", "rope"), "Old Gems.md", one("side", "jet")}, "Old_Gems (main)", `has no table "main"`},
		{"namesakes", []string{"Loot.md", from, "a/Old Gems.md", one("main", "opal"), "b/Old Gems.md", one("main", "jet")}, "jet", "is in both a/Old Gems.md and b/Old Gems.md"},
	} {
		set := mustLoad(t, "t: [x]")
		for pair := range slices.Chunk(c.files, 2) {
			file, err := table.ReadFile(pair[0], strings.TrimSuffix(path.Base(pair[0]), ".md"), []byte(pair[1]))
			if err != nil || set.Install(file) != nil {
				t.Fatal(err)
			}
		}
		got, warnings := set.Roller("s").Text("Loot#start", nil), fmt.Sprint(set.Warnings())
		if got != c.want || !strings.Contains(warnings, c.warning) || c.warning == "" && warnings != "[]" {
			t.Errorf("%s: got %q, with %s", c.name, got, warnings)
		}
	}
}
