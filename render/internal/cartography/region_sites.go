package cartography

import (
	"math"

	"github.com/delvepress/delvepress/render/internal/ink"
)

func (c *country) icons() (shapes []ink.Shape) {
	for _, h := range c.grid.All() {
		if site := c.sites[h]; site != nil {
			kind := string(site.Kind)
			if h.String() == c.Home {
				kind = "home"
			}
			c.uses("site-" + kind)
			upright(&shapes, hexCentre(h), 1.12).site(kind)
		}
	}
	return shapes
}

// site draws a settlement as its buildings, and any other place as a badge.
func (p pen) site(kind string) {
	house := func(x, y, half float64) {
		p.patch(ink.White, ink.Black, p.points([]float64{x - half, y, x - half, y - half*1.2, x + half, y - half*1.2, x + half, y}))
		p.patch(roadRed, ink.Black, p.points([]float64{x - half*1.3, y - half*1.1, x, y - half*2.4, x + half*1.3, y - half*1.1}))
	}
	badge := func(fill ink.Tone, radius float64) {
		p.patch(fill, sepia, arc(p.point(0, 0), radius*p.size, 0, 2*math.Pi, 20)[1:])
	}
	switch kind {
	case "village":
		house(-0.2, 0.18, 0.19)
		house(0.22, 0.36, 0.21)
	case "town", "home":
		if badge(paper, 0.7); kind == "home" {
			p.add(ink.Path{Lines: [][]ink.Point{arc(p.point(0, 0), 0.74*p.size, 0, 2*math.Pi, 28)[1:]}, Closed: true, Stroke: roadRed, Width: 0.15})
		}
		p.patch(ink.White, ink.Black, p.points([]float64{-0.13, 0.3, -0.13, -0.2, 0.13, -0.2, 0.13, 0.3}))
		p.patch(roadRed, ink.Black, p.points([]float64{-0.18, -0.2, 0, -0.62, 0.18, -0.2}))
		house(-0.33, 0.34, 0.17)
		house(0.33, 0.34, 0.17)
		house(0, 0.5, 0.16)
	case "stronghold":
		p.patch(ink.Black, paper, p.points([]float64{
			-0.4, 0.46, -0.3, -0.12, -0.42, -0.2, -0.42, -0.52, -0.23, -0.52, -0.23, -0.36, -0.1, -0.36, -0.1, -0.52,
			0.1, -0.52, 0.1, -0.36, 0.23, -0.36, 0.23, -0.52, 0.42, -0.52, 0.42, -0.2, 0.3, -0.12, 0.4, 0.46,
		}))
		p.patch(paper, ink.None, p.points([]float64{-0.1, 0.44, -0.1, 0.16, 0, 0.06, 0.1, 0.16, 0.1, 0.44}))
	case "lair":
		badge(ink.Black, 0.45)
		for _, x := range []float64{-0.19, 0, 0.19} { // claw marks
			p.patch(ink.White, ink.None, p.points([]float64{x + 0.1, -0.28, x + 0.05, 0.02, x - 0.1, 0.28, x - 0.05, -0.04}))
		}
	case "ruin":
		badge(paper, 0.48)
		p.patch(sepia, ink.None, p.points([]float64{-0.32, 0.26, -0.27, 0.18, -0.27, -0.3, -0.12, -0.2, -0.12, 0.16, -0.05, 0.16, -0.05, -0.02, 0.08, 0.04, 0.08, 0.16, 0.15, 0.16, 0.15, -0.12, 0.28, -0.2, 0.28, 0.18, 0.32, 0.26}))
	case "landmark":
		p.patch(paper, sepia, p.points([]float64{0, -0.42, 0.34, 0, 0, 0.42, -0.34, 0}))
		p.dot(sepia, 0, 0, 0.11)
	case "dungeon":
		p.patch(roadRed, ink.Black, p.points([]float64{-0.58, 0.54, -0.58, -0.2, -0.34, -0.58, 0.34, -0.58, 0.58, -0.2, 0.58, 0.54}))
		p.patch(ink.Black, paper, p.points([]float64{-0.34, 0.5, -0.34, -0.12, -0.18, -0.34, 0.18, -0.34, 0.34, -0.12, 0.34, 0.5}))
		p.stroke(paper, 0.07, []float64{-0.25, 0.34, 0.25, 0.34}, []float64{-0.17, 0.16, 0.17, 0.16}, []float64{-0.09, 0, 0.09, 0})
	}
}

func (p pen) crossing(kind string) {
	switch kind {
	case "bridge":
		p.patch(paper, ink.Black, p.points([]float64{-0.36, 0.18, -0.36, -0.08, 0, -0.2, 0.36, -0.08, 0.36, 0.18, 0.18, 0.18, 0.12, 0.02, -0.12, 0.02, -0.18, 0.18}))
	case "ford":
		for _, x := range []float64{-0.24, 0, 0.24} {
			p.patch(paper, ink.Black, arc(p.point(x, 0), 0.1, 0, 2*math.Pi, 10)[1:])
		}
	default:
		p.patch(paper, riverBlue, arc(p.point(0, 0), 0.22, 0, 2*math.Pi, 14)[1:])
	}
}
