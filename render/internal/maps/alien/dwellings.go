package alien

import (
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// Settlement draws a "village", a "town" or the "home" town, in one of adventure.Dwellings. Its roofs are red, as those of
// every settlement are and no ruin's.
func Settlement(s draw.Stamp, dwellings, kind string) {
	house := func(x, y, size float64) {
		dwelling(draw.Stamp{Shapes: s.Shapes, At: s.Through(x, y)[0], Size: s.Size * size}, dwellings)
	}
	if kind == "village" {
		house(0.02, 0.08, 0.5)
		house(-0.32, 0.38, 0.5)
		house(0.3, 0.44, 0.55)
		return
	}
	wall := ink.White
	if kind == "home" {
		wall = glow
		s.Patch(draw.Cream, draw.RoadRed, s.Ring(0, 0.08, 0.77, 24))
		s.Patch(ink.None, draw.RoadRed, s.Ring(0, 0.08, 0.7, 24))
	}
	house(0, 0.24, 0.76)
	house(-0.36, 0.26, 0.52)
	house(0.36, 0.26, 0.52)
	s.Patch(wall, ink.Black, s.Through(-0.62, 0.48, -0.56, 0.24, 0.56, 0.24, 0.62, 0.48))
	s.Patch(ink.Black, ink.None, s.Through(-0.09, 0.48, -0.06, 0.3, 0.06, 0.3, 0.09, 0.48))
}

// dwelling stands on the stamp's own point, and is up to a unit high.
func dwelling(s draw.Stamp, dwellings string) {
	switch dwellings {
	case "domes":
		s.Patch(ink.White, ink.Black, s.Through(-0.46, 0, -0.46, -0.3, 0.46, -0.3, 0.46, 0))
		s.Patch(draw.RoofRed, ink.Black, s.Through(-0.46, -0.3, -0.38, -0.58, -0.18, -0.76, 0, -0.8, 0.18, -0.76, 0.38, -0.58, 0.46, -0.3))
	case "spires":
		s.Patch(ink.White, ink.Black, s.Through(-0.26, 0, -0.16, -0.5, 0.16, -0.5, 0.26, 0))
		s.Patch(draw.RoofRed, ink.Black, s.Through(-0.16, -0.46, -0.34, -0.64, -0.1, -0.86, 0, -1.06, 0.1, -0.86, 0.34, -0.64, 0.16, -0.46))
	case "stilts":
		s.Stroke(ink.Black, 0.05, s.Through(-0.32, 0, -0.24, -0.34), s.Through(0.32, 0, 0.24, -0.34))
		s.Patch(ink.White, ink.Black, s.Through(-0.32, -0.3, -0.32, -0.58, 0.32, -0.58, 0.32, -0.3))
		s.Patch(draw.RoofRed, ink.Black, s.Through(-0.5, -0.54, -0.26, -0.9, 0.26, -0.9, 0.5, -0.54))
		return
	default:
		s.Patch(ink.White, ink.Black, s.Through(-0.46, 0, -0.3, -0.36, 0.3, -0.36, 0.46, 0))
		s.Patch(draw.RoofRed, ink.Black, s.Through(-0.34, -0.34, 0, -1, 0.34, -0.34))
	}
	s.Patch(ink.Black, ink.None, s.Through(-0.1, 0, -0.08, -0.24, 0.08, -0.24, 0.1, 0))
}
