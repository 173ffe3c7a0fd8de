package arms

import (
	"math"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/etch"
)

func TestEveryChargeIsDrawnInsideItsSquare(t *testing.T) {
	for _, charge := range adventure.Charges() {
		layers := etch.Layers("charge-" + string(charge))
		if len(layers) == 0 {
			t.Errorf("%s has no drawing", charge)
		}
		for _, layer := range layers {
			for _, line := range layer.Lines {
				for _, at := range line {
					if max(math.Abs(at.X), math.Abs(at.Y)) > 50 {
						t.Fatalf("%s reaches %v", charge, at)
					}
				}
			}
		}
	}
}

// The slants are Petra Sancta's, as the viewer sees them: vert falls to the right, and purpure to the left.
func TestEachColourHasItsOwnHatching(t *testing.T) {
	for field, want := range map[adventure.Tincture]float64{"azure": 0, "vert": 45, "gules": 90, "purpure": 135} {
		figure := Shield(adventure.Arms{Design: "lone", Field: field, Charge: "star", Tincture: "argent"})
		hatching := figure.Plan[0].(ink.Group).Shapes[1].(ink.Path).Lines
		way := hatching[0][1].Minus(hatching[0][0])
		if got := math.Mod(math.Atan2(way.Y, way.X)*180/math.Pi+360.5, 180) - 0.5; math.Abs(got-want) > 0.1 || len(hatching) < 10 {
			t.Errorf("%s has %d lines at %.0f degrees; want many at %.0f", field, len(hatching), got, want)
		}
	}
}
