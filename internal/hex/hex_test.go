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
