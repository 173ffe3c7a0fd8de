package adventure_test

import (
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
)

func TestANumberSignInASentenceIsNoComment(t *testing.T) {
	const text = `rules: bx #2 on my list
title: "The Cells" #3 of 5
credits:
  - Maps from drawer #12 of the desk # ask Ann
  - Thanks to Sam #and the rest
dungeon:
  levels: 2 #1 was too few
place:
  A1-3:
    description: Cell #4 holds the prince.
`
	r := sample.Must(adventure.ParseRecipe("recipe.yaml", []byte(text)))
	for _, pair := range [][2]string{
		{r.Place["A1-3"].Description, "Cell #4 holds the prince."}, {r.Credits[0], "Maps from drawer #12 of the desk"},
		{r.Credits[1], "Thanks to Sam"}, {r.Rules, "bx"}, {r.Title, "The Cells"},
	} {
		if pair[0] != pair[1] || r.Dungeon.Levels != 2 {
			t.Errorf("read %q, want %q, with %d levels", pair[0], pair[1], r.Dungeon.Levels)
		}
	}
}
