package etch

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/render/internal/ink"
)

func TestEveryDrawingIsWrittenAsTheNotesSay(t *testing.T) {
	notes, err := os.ReadFile("drawings/README.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range slices.Sorted(maps.Keys(drawings())) {
		for _, word := range strings.Fields(strings.Join(drawings()[name], " ")) {
			_, notNumber := strconv.ParseFloat(word, 64)
			if notNumber != nil && !Has(word) && !regexp.MustCompile("`"+word+"[ `]").Match(notes) {
				t.Errorf("%s: %q is no number, drawing, verb or step of a path", name, word)
			}
		}
		p := New(name)
		if p.Draw(name); len(p.plate.marks) == 0 {
			t.Errorf("%s draws nothing", name)
		}
	}
}

func TestOnlyStrokesThatAreWhollyHiddenAreLeftOut(t *testing.T) {
	p := New("")
	p.Rule(1, Through(30, 50, 70, 50), Through(10, 60, 70, 60), Through(200, 0, 300, 0))
	p.White(Box(20, 20, 80, 80))
	p.Rule(1, Through(30, 40, 70, 40))
	var levels []float64
	for _, shape := range p.Figure(ink.Rect{Max: ink.Point{X: 100, Y: 100}}, false).Plan {
		if path := shape.(ink.Path); !path.Closed {
			for _, line := range path.Lines {
				levels = append(levels, line[0].Y)
			}
		}
	}
	if want := []float64{60, 40}; !slices.Equal(levels, want) {
		t.Errorf("the strokes at %v are kept; want those at %v", levels, want)
	}
}
