package wording

import (
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// A module stored before figures counted magic has no item marked, and must not be said to.
func TestOnlyCountedItemsAreSaidToBe(t *testing.T) {
	words, err := labels.Load("en", "feet")
	if err != nil {
		t.Fatal(err)
	}
	items := []adventure.Item{{Name: "Plate Mail +1", Counted: true}, {Name: "Shield +1"}}
	got := ""
	for _, span := range (Writer{Writer: book.Writer{Labels: words}}).borne(items)[0].Spans {
		got += span.Text
	}
	if want := "Plate Mail +1 (counted above); Shield +1."; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestStatLines(t *testing.T) {
	orc := adventure.Stats{AC: 7, HD: "1", Move: "9/18", THAC0: 19, Damage: "1d6", Saves: []int{12, 13, 14, 15, 16}, Alignment: "chaotic", XP: 100}
	dragon := adventure.Stats{
		AC: -1, Ascending: 19, HD: "10**", Move: "90/240 flying", MoveInFeet: true, THAC0: 11, Routine: "bite (4d8) or breath",
		Saves: []int{6, 7, 8, 8, 10}, Morale: 10, Alignment: "chaotic", XP: 2300,
	}
	slime := adventure.Stats{AlwaysHit: true, Ascending: 19, HD: "1/2*", Move: "as it drips", MoveInFeet: true, Saves: []int{12}, Alignment: "neutral", XP: 6}
	for _, test := range []struct {
		units string
		stats adventure.Stats
		want  string
	}{
		{"feet", orc, "AC 7, HD 1, hp 4, move 9/18″, THAC0 19, damage 1d6, saves 12/13/14/15/16, Chaotic, 100 XP."},
		{"feet", dragon, "AC −1 [20], HD 10**, hp 4, move 90′ (30′) / 240′ (80′) flying, THAC0 11 [+8], attacks: bite (4d8) or breath, " +
			"saves 6/7/8/8/10, morale 10, Chaotic, 2,300 XP."},
		{"metres", dragon, "AC −1 [20], HD 10**, hp 4, move 27 m (9 m) / 72 m (24 m) flying, THAC0 11 [+8], attacks: bite (4d8) or breath, " +
			"saves 6/7/8/8/10, morale 10, Chaotic, 2,300 XP."},
		{"metres", slime, "Always hit, HD ½*, hp 4, move as it drips, saves 12, Neutral, 6 XP."},
	} {
		words, err := labels.Load("en", test.units)
		if err != nil {
			t.Fatal(err)
		}
		line := book.Para{Spans: Writer{Writer: book.Writer{Labels: words}}.StatLine(test.stats, []int{4})}
		if got := strings.ReplaceAll(line.Text(), "\u00a0", " "); got != test.want {
			t.Errorf("got  %s\nwant %s", got, test.want)
		}
	}
}

func TestSeveralKindsFormATableAndACrowdHasItsAverage(t *testing.T) {
	orc := adventure.Stats{AC: 7, HD: "1", Move: "9", THAC0: 19, Damage: "1d6", Saves: []int{12}, Alignment: "chaotic", XP: 100}
	chief := orc
	chief.HD, chief.THAC0, chief.XP = "3", 16, 300
	chieftain := adventure.Noun{Name: "chieftain", Plural: "chieftains", Article: "a"}
	w := Writer{Writer: book.Writer{Labels: sample.Must(labels.Load("en", "feet"))}, InModule: true}
	var got []string
	for _, p := range w.Encounter(adventure.Encounter{Monsters: []adventure.Group{
		{Noun: adventure.Noun{Plural: "orcs"}, Count: 30, HP: slices.Repeat([]int{6, 5, 1}, 10), Stats: orc, Notes: "Hates light."},
		{Noun: chieftain, Count: 1, HP: []int{12}, Stats: chief},
		{Noun: chieftain, Count: 1, HP: []int{9}, Stats: chief},
	}}, "")[1:] {
		text := p.Text()
		if p.Kind == book.Row {
			text = ""
			for _, cell := range p.Spans {
				text += cell.Text + "|"
			}
		}
		got = append(got, strings.ReplaceAll(text, "\u00a0", " "))
	}
	want := []string{
		"|AC|HD|hp|move|THAC0|",
		"30 orcs|7|1|4 each|9″|19|", "damage 1d6, saves 12, Chaotic, 100 XP. Hates light.",
		"2 chieftains|7|3|12 9|9″|16|", "damage 1d6, saves 12, Chaotic, 300 XP.",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}
