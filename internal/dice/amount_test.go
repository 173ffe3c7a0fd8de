package dice_test

import (
	"testing"

	"github.com/delvepress/delvepress/internal/dice"
)

func TestRangesAreTheDiceThatBooksMean(t *testing.T) {
	for text, want := range map[string]string{
		"1-6": "1d6", "2-12": "2d6", "2–8": "2d4", "3-8": "1d6+2", "3-18": "3d6", "2-5": "1d4+1", "30-300": "3d10x10",
		"400-2400": "4d6x100", "0-5": "1d6-1", "1-7": "2d4-1", "2d4": "2d4", "3": "3",
	} {
		if got, err := dice.ParseAmount(text); err != nil || got.String() != want {
			t.Errorf("%s gave %s, %v; want %s", text, got, err, want)
		}
	}
}
