package terrain

import (
	"strconv"
	"testing"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/sample"
)

// Land that is added should be high where the relief is, so that a crater's wall or a trench runs on across the seam.
func TestAReliefCarriesOnIntoAddedLand(t *testing.T) {
	for _, relief := range Reliefs() {
		var peaks, seas [2]int // total height, and hexes
		for seed := range sample.Size(20) {
			roll := dice.NewStream(strconv.Itoa(seed))
			shares := Shares{Sea: 15, Mountains: 15, Hills: 15, Heights: relief.Heights(roll.At("relief"))}
			old, wide := Natural(roll, hex.Grid{Width: 10, Height: 10}, shares), hex.Grid{Width: 20, Height: 10}
			l := old.Widen(wide, wide.All()[100:])
			l.GrowNatural(roll.At("more"), shares)
			for _, h := range l.Added() {
				switch l.Ground[h] {
				case Mountains:
					peaks = [2]int{peaks[0] + shares.Heights(h), peaks[1] + 1}
				case Water:
					seas = [2]int{seas[0] + shares.Heights(h), seas[1] + 1}
				default:
				}
			}
		}
		if high, low := peaks[0]/max(peaks[1], 1), seas[0]/max(seas[1], 1); high-low < 400 {
			t.Errorf("%s: added mountains stand at %d in the relief, and water at %d", relief, high, low)
		}
	}
}
