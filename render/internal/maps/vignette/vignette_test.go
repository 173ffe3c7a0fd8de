package vignette

import (
	"testing"

	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// Nothing clips a vignette, so ink outside its frame could touch the text.
func TestEveryVignetteFillsItsFrameAndKeepsToIt(t *testing.T) {
	for _, outdoors := range []bool{false, true} {
		for n, name := range subjects(outdoors) {
			figure := Draw(outdoors, n+3*len(subjects(outdoors)))
			var points []ink.Point
			for _, shape := range figure.Plan {
				for _, line := range shape.(ink.Path).Lines {
					points = append(points, line...)
				}
			}
			if inked := draw.BoundsOf(points); !figure.Frame.Grown(3).Holds(inked) || inked.Size().X < 140 || inked.Size().Y < 90 {
				t.Errorf("%s covers %v of %v", name, inked, figure.Frame)
			}
		}
	}
}
