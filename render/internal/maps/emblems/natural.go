package emblems

import (
	"math"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// natural draws what nobody made.
func natural(p pen, symbol adventure.Symbol) {
	switch symbol {
	case "rock":
		p.body(stone, -0.46, 0.4, -0.4, 0, -0.2, -0.32, 0.1, -0.38, 0.3, -0.12, 0.34, 0.4)
		p.blot(shade, 0.1, -0.38, 0.3, -0.12, 0.34, 0.4, 0.02, 0.4, 0.12, 0.06, -0.02, -0.12)
		p.body(stone, 0.16, 0.42, 0.22, 0.2, 0.4, 0.16, 0.5, 0.42)
	case "tree":
		p.body(timber, -0.22, 0.46, -0.08, 0.32, -0.08, 0, 0.08, 0, 0.08, 0.32, 0.22, 0.46)
		p.body(green, -0.2, 0.14, -0.42, 0.08, -0.46, -0.12, -0.32, -0.22, -0.26, -0.4, -0.08, -0.42, 0.04, -0.5, 0.22, -0.42, 0.3, -0.26, 0.46, -0.14, 0.42, 0.06, 0.22, 0.14)
		p.Stroke(ink.Black, 0.05, p.Through(0, 0.16, 0, -0.24), p.Through(-0.2, -0.12, 0, 0.08, 0.2, -0.14))
	case "plant":
		p.body(green, -0.04, 0.44, -0.34, 0.26, -0.3, 0.06, -0.46, -0.14, -0.18, 0, -0.16, 0.2)
		p.body(green, 0.04, 0.44, 0.32, 0.3, 0.3, 0.1, 0.48, -0.06, 0.18, 0.02, 0.16, 0.22)
		p.body(green, -0.06, 0.44, -0.1, 0.1, 0, -0.1, -0.06, -0.3, 0.14, -0.12, 0.06, 0.12, 0.08, 0.44)
		p.Patch(draw.RoofRed, ink.Black, p.Ring(-0.4, -0.2, 0.1, 8), p.Ring(-0.06, -0.37, 0.12, 8), p.Ring(0.41, -0.14, 0.1, 8))
	case "spring":
		p.oval(water, 0, 0.24, 0.48, 0.2)
		p.Stroke(ink.Black, 0.05, p.Through(0, 0.24, 0, -0.42), p.Curve(-0.04, 0.2, -0.1, -0.22, -0.26, -0.28, -0.36, -0.08), p.Curve(0.04, 0.2, 0.1, -0.22, 0.26, -0.28, 0.36, -0.08))
	case "pit":
		p.oval(stone, 0, 0.12, 0.5, 0.31)
		p.oval(ink.Black, 0, 0.13, 0.32, 0.17)
		p.Stroke(ink.Black, 0.035, p.Through(-0.5, 0.12, -0.3, 0.12), p.Through(0.5, 0.12, 0.3, 0.12), p.Through(-0.24, -0.15, -0.14, 0), p.Through(0.24, -0.15, 0.14, 0))
	case "cave":
		p.body(stone, -0.5, 0.4, -0.42, -0.04, -0.24, -0.2, -0.12, -0.4, 0.16, -0.36, 0.28, -0.14, 0.42, -0.04, 0.5, 0.4)
		p.blot(ink.Black, -0.26, 0.4, -0.22, 0.08, -0.1, -0.1, 0.08, -0.12, 0.22, 0.08, 0.26, 0.4)
	case "den": // a paw's print
		p.Patch(ink.Black, ink.None, p.Through(-0.26, 0.28, -0.1, 0.02, 0.1, 0.02, 0.26, 0.28, 0.17, 0.42, 0, 0.36, -0.17, 0.42),
			p.Ring(-0.35, -0.04, 0.11, 8), p.Ring(-0.13, -0.26, 0.12, 8), p.Ring(0.13, -0.26, 0.12, 8), p.Ring(0.35, -0.04, 0.11, 8))
	case "nest":
		p.oval(ink.White, -0.13, -0.08, 0.14, 0.21)
		p.oval(ink.White, 0.14, -0.05, 0.14, 0.21)
		p.body(timber, -0.5, -0.02, 0.5, -0.02, 0.34, 0.28, 0.12, 0.38, -0.12, 0.38, -0.34, 0.28)
		p.Stroke(ink.Black, 0.035, p.Through(-0.5, 0.2, 0.2, 0.06), p.Through(-0.2, 0.12, 0.5, 0.22), p.Through(-0.26, 0.3, 0.2, 0.24))
	case "bones":
		p.body(ink.White, -0.2, 0.42, -0.2, 0.2, -0.36, 0.1, -0.38, -0.2, -0.2, -0.42, 0.2, -0.42, 0.38, -0.2, 0.36, 0.1, 0.2, 0.2, 0.2, 0.42)
		p.Patch(ink.Black, ink.None, p.Ring(-0.16, -0.06, 0.11, 8), p.Ring(0.16, -0.06, 0.11, 8), p.Through(0, 0.04, 0.06, 0.18, -0.06, 0.18))
		p.Stroke(ink.Black, 0.035, p.Through(-0.07, 0.27, -0.07, 0.42), p.Through(0.07, 0.27, 0.07, 0.42))
	case "crystal":
		p.body(water, -0.22, 0.42, -0.46, 0.06, -0.42, -0.14, -0.24, -0.04, -0.04, 0.42)
		p.body(water, 0.22, 0.42, 0.46, 0.12, 0.44, -0.06, 0.26, 0, 0.04, 0.42)
		p.body(ink.White, -0.13, 0.42, -0.17, -0.26, 0, -0.5, 0.17, -0.26, 0.13, 0.42)
		p.line(0, -0.5, 0.03, 0.42)
	case "marvel":
		var points []float64
		for n := range 16 {
			d := ink.Polar(math.Pi*float64(n)/8, []float64{0.5, 0.17, 0.34, 0.17}[n%4])
			points = append(points, d.X, d.Y)
		}
		p.body(flame, points...)
	}
}

// adrift draws what floats, on water or on air.
func adrift(p pen, symbol adventure.Symbol) {
	switch symbol {
	case "wreck":
		p.Stroke(ink.Black, 0.065, p.Through(-0.04, 0.16, -0.22, -0.48), p.Through(0.24, 0.04, 0.18, -0.2))
		p.body(ink.White, -0.2, -0.42, 0.08, -0.36, -0.02, -0.28, 0.06, -0.16, -0.12, -0.12)
		p.body(timber, -0.46, 0.34, -0.44, 0.24, 0.3, 0.02, 0.5, -0.14, 0.42, 0.16, 0.24, 0.34)
		p.waves(0.42)
	case "airship":
		p.Stroke(ink.Black, 0.035, p.Through(-0.3, -0.1, -0.2, 0.22), p.Through(0.26, -0.1, 0.2, 0.3))
		p.oval(stone, 0, -0.2, 0.48, 0.24)
		p.blot(ink.Black, 0.04, -0.44, 0.12, -0.12, 0.16, -0.28, 0.26, -0.2, 0.22, -0.4)
		p.body(timber, -0.32, 0.18, 0.32, 0.3, 0.16, 0.46, -0.24, 0.38)
	case "buoy":
		p.body(ink.Black, -0.03, -0.2, -0.03, -0.48, 0.26, -0.38, 0.03, -0.3)
		p.body(draw.RoofRed, -0.3, 0.32, -0.1, -0.2, 0.1, -0.2, 0.3, 0.32)
		p.body(ink.White, -0.23, 0.14, -0.17, -0.02, 0.17, -0.02, 0.23, 0.14)
		p.waves(0.42)
	case "whirl":
		p.Patch(ink.White, ink.None, p.Ring(0, 0, 0.47, 14))
		var coil []float64
		for n := range 34 {
			d := ink.Polar(0.46*float64(n), 0.03+0.0135*float64(n))
			coil = append(coil, d.X, d.Y)
		}
		p.Stroke(ink.Black, 0.06, p.Through(coil...))
	case "cloud":
		p.body(ink.White, -0.36, 0.26, -0.48, 0.16, -0.48, 0, -0.32, -0.08, -0.26, -0.26, -0.08, -0.34, 0.1, -0.28, 0.16, -0.14, 0.32, -0.16, 0.46, -0.04, 0.5, 0.14, 0.38, 0.26)
		p.line(0.16, -0.14, 0.14, 0, 0.02, 0.08, -0.1, 0.02)
	case "drift":
		p.body(stone, -0.46, -0.18, 0.46, -0.18, 0.3, 0.1, 0.14, 0.16, 0.02, 0.48, -0.14, 0.2, -0.32, 0.1)
		p.blot(shade, 0.1, -0.18, 0.46, -0.18, 0.3, 0.1, 0.14, 0.16, 0.02, 0.48)
		p.body(green, -0.46, -0.18, -0.26, -0.34, 0.2, -0.38, 0.46, -0.18)
	}
}
