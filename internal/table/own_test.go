package table_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/internal/table"
)

func install(t *testing.T, builtIn, name, text string) *table.Set {
	t.Helper()
	set := mustLoad(t, builtIn)
	stem, _, _ := strings.Cut(name, ".")
	file, err := table.ReadFile(name, stem, []byte(text))
	if err == nil {
		err = set.Install(file)
	}
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestChoicesAndManners(t *testing.T) {
	r := install(t, "t: [x]", "own.yaml", "pet: [cat, dog]\nsound-cat: [mew]\nsound-dog: [woof]").Roller("s")
	for text, want := range map[string]string{
		"${pet} ${same pet}":      "cat cat/dog dog",
		"${pet} ${another pet}":   "cat dog/dog cat",
		"${capital pet}":          "Cat/Dog",
		"${sound-${pet}}":         "mew/woof",
		"${a ${sound-cat}|no}":    "a mew/no",
		"${Sound Cat}${missing}!": "mewmissing!/mewmissing!",
	} {
		one, other, _ := strings.Cut(want, "/")
		seen := map[string]bool{}
		for range 50 {
			seen[r.Fill(text, nil)] = true
		}
		if !seen[one] || !seen[other] || len(seen) > 2 || r.Err() != nil {
			t.Errorf("%s gave %v, %v", text, seen, r.Err())
		}
	}
}

func TestTextStandsForARecord(t *testing.T) {
	type landmark struct{ Name, Text string }
	for name, text := range map[string]string{
		"t.txt": "d2\n1 The Stone: It hums.\n2 The Stone: It hums.", "t.csv": "d2,Text,Name\n1-2,It hums.,The Stone", "t.tsv": "d2\tPlace\t\n1-2\tThe Stone\tIt hums.",
	} {
		r := install(t, "t: [{name: a, text: b}]", name, text).Roller("s")
		if got := table.Roll[landmark](r, "t"); got != (landmark{"The Stone", "It hums."}) {
			t.Errorf("%s gave %+v, %v", name, got, r.Err())
		}
	}
}

func TestColumnsAreChosenByTheNumbersInTheirHeadings(t *testing.T) {
	r := install(t, "t: {columns: {1+: [x]}}", "t.csv", "d2,Level 1-2,Level 3+\n1-2,low,high").Roller("s")
	if low, high := r.Text("t#2", nil), r.Text("t#9", nil); low != "low" || high != "high" {
		t.Errorf("got %q and %q, %v", low, high, r.Err())
	}
}

func FuzzReadYAML(f *testing.F) {
	f.Add("a: [x, {weight: 2, text: \"${a|${b}}\"}]\nb: {dice: 2d6, rows: {2-6: x, 8+: \"${another a}\"}}\nt: {add: {1: y}}")
	f.Add("a: {columns: {1: [x]}}\nb: {chances: [{chance: 5%}]}\nc: {entries: {k: &v [x], l: *v}}\nt: {add: [y]}")
	f.Fuzz(func(t *testing.T, text string) {
		set := mustLoad(t, "t: {dice: 1d2, rows: {1-2: x}}")
		file, err := table.ReadFile("own.yaml", "own", []byte(text))
		if err != nil || set.Install(file) != nil {
			return
		}
		set.Faults()
		for _, name := range set.Names() {
			if got := set.Roller("s").Text(name, nil); len(got) > 64<<10 && strings.Contains(text, "${") {
				t.Errorf("%s gave %d bytes", name, len(got))
			}
		}
	})
}

func TestYAMLHasTheRangesAndInferenceOfOtherFiles(t *testing.T) {
	set := install(t, "t: [x]", "own.yaml", "a: {rows: {2-6: x, '7,8': y, 9-12: z}}\nb: {dice: d3-2, rows: {0 or less: x, 1: y}}")
	for name, want := range map[string]float64{"a": 15.0 / 36, "b": 2.0 / 3} {
		whole, _ := set.Table(name)
		if odds, err := whole.Odds(); err != nil || math.Abs(odds[0]-want) > 1e-9 || set.Faults() != nil {
			t.Errorf("%s has the odds %v, %v; want %v first", name, odds, err, want)
		}
	}
}

func TestMannersBetweenTheTablesOfOneFile(t *testing.T) {
	const markdown = "## Main\n| d1 | x |\n|--|--|\n| 1 | %s |\n\n## Pet\n| d100 | x |\n|--|--|\n| 1-99 | old cat |\n| 100 | dog |\n\n## Capital pet\n- x\n- x\n"
	const hex = ";main\n1,%s\n;pet\n99,old cat\n1,dog\n"
	for _, c := range []struct{ name, file, row, want string }{
		{"a.md", markdown, "${pet}, ${another pet}, ${same pet}", "old cat, dog, dog/dog, old cat, old cat"},
		{"a.md", markdown, "${pet}, ${another a#Pet}, ${capital same pet}", "old cat, dog, Dog/dog, old cat, Old cat"},
		{"a.md", markdown, "${capital pet}", "x"},
		{"a.txt", hex, "[with pet], [and pet]; [with pet], [and pet]", "old cat, dog; old cat, dog/old cat, dog; dog, old cat/dog, old cat; old cat, dog/dog, old cat; dog, old cat"},
		{"a.txt", hex, "[capitalize pet], [titlecase same pet]", "Old cat, Old Cat/Dog, Dog"},
	} {
		r := install(t, "t: [x]", c.name, fmt.Sprintf(c.file, c.row)).Roller("s")
		for range 200 {
			if got := r.Text("main", nil); !slices.Contains(strings.Split(c.want, "/"), got) {
				t.Fatalf("%s gave %q, %v", c.row, got, r.Err())
			}
		}
	}
}

func TestTotalsAndHeavinessAreNotOdds(t *testing.T) {
	for text, want := range map[string][]float64{
		"Result,Chance\nSmoke,50%\nRot,30%\nGold,20%\nTotal,100%":       {.5, .3, .2},
		"Weight,Result\n1,a\n1,b\n2,Subtotal\n2,c\n4,TOTAL:":            {.25, .25, .5},
		"Result,Chance,Note\na,1,x\nb,3,y\nTotal,4,checked":             {.25, .75},
		"Result,Chance\nSmoke,50%\nRot,50%\n,100%":                      {.5, .5},
		"d4,Result,Value\n1,a,5\n2-4,b,5\nTotal,,10":                    {.25, .75},
		"d4,Result,Value\n1,a,5\n2-4,b,5\n,Total,10":                    {.25, .75},
		"Eclipse,Chance\nNone,70%\nPartial,20%\nTotal,10%":              {.7, .2, .1},
		"d4,Eclipse\n1,None\n2,Partial\n3-4,Total":                      {.25, .25, .5},
		"Item,Value,Weight\nRuby,500 gp,1\nStatue,2 gp,800\nTotal,,801": {.5, .5},
		"Item,Weight\nRope,5 lb\nTent,20":                               {.5, .5},
		"Item,Chance,Weight\nRope,1,90\nTent,3,10":                      {.25, .75},
		"Item,Weight\nRope,1\nTent,3":                                   {.25, .75},
	} {
		whole, _ := install(t, "t: [x]", "a.csv", text).Table("a")
		if got, err := whole.Odds(); err != nil || !slices.Equal(got, want) || strings.Contains(whole.Rows[1].Text(), "Total") {
			t.Errorf("%q has the odds %v, %v", text, got, err)
		}
	}
}

func TestAnEntryThatAReplacementLacksIsTheBuiltInOne(t *testing.T) {
	r := install(t, "facts:\n  entries: {trap: a trap, oddity: an oddity}", "mine.yaml", "facts:\n  entries: {trap: a snare}").Roller("s")
	if got := r.Line("facts", "trap", nil) + ", " + r.Line("facts", "oddity", nil); got != "a snare, an oddity" || r.Err() != nil {
		t.Errorf("got %q, %v", got, r.Err())
	}
}

func TestAListNamedLikeATableOfRecordsReplacesNothing(t *testing.T) {
	set := install(t, "plots: [{plot: rite}]\nrecords-only: [plots]", "mine.yaml", "plots: [A feud]\nnews: [\"${plots}\"]")
	r := set.Roller("s")
	if ours, theirs := table.Roll[struct{ Plot string }](r, "plots").Plot, r.Text("news", nil); ours != "rite" || theirs != "A feud" || r.Err() != nil {
		t.Errorf("got %q and %q, %v", ours, theirs, r.Err())
	}
}
