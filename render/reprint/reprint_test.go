package reprint

import (
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/sample"
)

func TestNothingIsReprintedThatWasNeverPrinted(t *testing.T) {
	r := adventure.DefaultRecipe()
	r.Kind, r.Dungeon.Levels, r.Dungeon.Rooms = "dungeon", 1, 2
	after := sample.Must(sample.Must(generators.New(r)).Generate("1"))
	before := *after
	before.Recipe.Output.Formats = []string{"json"}
	if reprints, err := Between(&before, after); reprints != nil || err != nil {
		t.Errorf("got %v, %v; want neither", reprints, err)
	}
}
