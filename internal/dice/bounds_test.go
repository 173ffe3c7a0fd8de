package dice_test

import (
	"testing"

	"github.com/delvepress/delvepress/internal/dice"
)

func TestMax(t *testing.T) {
	for text, want := range map[string]int{"15": 15, "2d6": 12, "1d4+9": 13, "1d8-1d4": 7, "(1d3+1)x10": 40, "3d6/2": 9} {
		e, err := dice.Parse(text)
		if err != nil || e.Max() != want {
			t.Errorf("%s gives at most %d (%v), want %d", text, e.Max(), err, want)
		}
	}
}
