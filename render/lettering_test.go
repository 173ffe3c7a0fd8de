package render

import (
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
)

func TestRightToLeftTextIsNeverPrintedWithoutAWord(t *testing.T) {
	const hebrew = "מערה"
	g := generator(func(r *adventure.Recipe) {
		r.Kind, r.Title, r.Dungeon.Levels, r.Dungeon.Rooms = "dungeon", hebrew, 1, 2
		r.Output.Formats, r.Output.PPI, r.Output.OnePage = []string{"pdf", "png"}, 10, true
	})
	m := sample.Must(g.Generate("1"))
	warnings := sample.Must(Print(m)).Warnings
	for _, file := range []string{"module.pdf", "one-page.pdf", "maps/A1.png"} {
		if !slices.ContainsFunc(warnings, func(w Warning) bool { return w.File == file && strings.Contains(w.Text, "מ") }) {
			t.Errorf("%s has no warning among %v", file, warnings)
		}
	}
	if strings.ContainsAny(wordsOn(booksOf(m).module...), hebrew) {
		t.Error("its letters are set, and so backwards")
	}
}
