package hex_test

import (
	"fmt"
	"testing"

	"github.com/delvepress/delvepress/internal/hex"
)

func TestOddColumnsStandHigher(t *testing.T) {
	for id, want := range map[string]string{
		"0305": "[0304 0404 0405 0306 0205 0204]",
		"0405": "[0404 0505 0506 0406 0306 0305]",
	} {
		h, _ := hex.Parse(id)
		if got := fmt.Sprint(h.Around()); got != want {
			t.Errorf("around %s: got %s, want %s", id, got, want)
		}
	}
}

func TestDistanceIsTheNumberOfSteps(t *testing.T) {
	grid := hex.Grid{Width: 9, Height: 8}
	for _, start := range grid.All() {
		walk, _, _ := grid.Explore(start, func(_, _ hex.Hex) int { return 1 }, nil)
		for _, h := range grid.All() {
			if got := hex.Distance(start, h); got != walk.Cost[h] {
				t.Fatalf("%s to %s: got %d, want %d", start, h, got, walk.Cost[h])
			}
		}
	}
}

func TestIdsComeRoundWestAndNorthOf0101(t *testing.T) {
	grid := hex.GridFrom("9800", 6, 4)
	if got := fmt.Sprint(grid.All()[:6], grid.Last()); got != "[9800 9801 9802 9803 9900 9901] 0303" {
		t.Errorf("the map runs %s", got)
	}
	if got := fmt.Sprint(grid.At("9901").Around()); got != "[9900 0000 0001 9902 9801 9800]" {
		t.Errorf("around 9901, an odd column: %s", got)
	}
	if got := hex.Distance(grid.At("9801"), grid.At("0201")); got != 4 {
		t.Errorf("9801 to 0201 is %d steps", got)
	}
	for _, id := range []string{"9701", "0401", "0199", "0104", "A1-1", ""} {
		if _, found := grid.Find(id); found {
			t.Errorf("%q is on the map", id)
		}
	}
}
