package alien

import "github.com/delvepress/delvepress/render/internal/ink"

func fungus(b brush) {
	x := 0.08 * b.Vary(1)
	b.body(b.light, -0.13, 0.46, x-0.07, -0.06, x+0.07, -0.06, 0.13, 0.46)
	b.body(b.deep, x-0.42, -0.02, x-0.34, -0.26, x-0.14, -0.42, x+0.14, -0.42, x+0.34, -0.26, x+0.42, -0.02)
	b.Patch(b.light, ink.None, b.Ring(x-0.17, -0.18, 0.07, 6), b.Ring(x+0.04, -0.29, 0.05, 6), b.Ring(x+0.2, -0.14, 0.06, 6))
}

// ferns are as tall as trees, with a curled shoot on top.
func ferns(b brush) {
	x := 0.08 * b.Vary(1)
	b.body(b.deep, -0.1, 0.48, x-0.05, -0.08, x+0.05, -0.08, 0.1, 0.48)
	b.body(b.light, x, -0.04, x-0.2, -0.06, x-0.46, 0.16, x-0.34, -0.14, x-0.16, -0.18, x-0.4, -0.34, x-0.06, -0.24, x+0.06, -0.24, x+0.4, -0.34, x+0.16, -0.18, x+0.34, -0.14, x+0.46, 0.16, x+0.2, -0.06)
	b.Stroke(b.dark, 0.045, b.Through(x, -0.2, x-0.04, -0.4, x+0.04, -0.5, x+0.13, -0.44, x+0.07, -0.36))
}

func fronds(b brush) {
	x := 0.08 * b.Vary(1)
	b.Stroke(b.deep, 0.045, b.Curve(0, 0.26, -0.2, -0.1, -0.48, 0.04), b.Curve(0, 0.26, 0.2, -0.1, 0.48, 0.04), b.Curve(0, 0.26, x-0.06, -0.2, x+0.14, -0.26))
}

func tendrils(b brush) {
	x := 0.1 * b.Vary(1)
	b.Stroke(b.dark, 0.055, b.Curve(0, 0.48, -0.1, 0.16, x+0.12, -0.08, x, -0.36), b.Curve(0, 0.48, -0.34, 0.26, -0.22, 0.04, -0.36, -0.1), b.Curve(0, 0.48, 0.34, 0.3, 0.24, 0.12, 0.36, 0))
	b.Patch(b.deep, b.dark, b.Ring(x, -0.37, 0.13, 8), b.Ring(-0.36, -0.12, 0.11, 8), b.Ring(0.37, -0.02, 0.1, 8))
}

func blades(b brush) {
	x := 0.14 * b.Vary(1)
	b.body(b.deep, -0.14, 0.48, -0.22, 0.06, -0.44, -0.26, -0.1, 0, 0, 0.3, 0.16, -0.04, 0.44, -0.2, 0.24, 0.1, 0.14, 0.48)
	b.body(b.light, -0.07, 0.48, x/2-0.09, -0.1, x, -0.5, x/2+0.08, -0.1, 0.07, 0.48)
}

func flowers(b brush) {
	b.Stroke(b.dark, 0.05, b.Curve(0, -0.1, 0.1*b.Vary(1), 0.26, 0, 0.5))
	b.Patch(ink.White, b.dark, b.spiked(-0.12, 7, 0.38, 0.38, 0.14))
	b.Patch(glow, b.dark, b.Ring(0, -0.12, 0.12, 8))
}

func snags(b brush) {
	x := 0.08 * b.Vary(1)
	b.Stroke(b.dark, 0.06, b.Through(0, 0.48, 0.03, 0.04, x, -0.2, x+0.08, -0.48), b.Through(0.02, 0.18, -0.24, -0.02, -0.3, -0.3), b.Through(0.03, 0.04, 0.26, -0.1, 0.36, -0.34), b.Through(-0.24, -0.02, -0.44, -0.06))
}

func reeds(b brush) {
	x := 0.06 * b.Vary(1)
	b.Stroke(b.dark, 0.04, b.Through(-0.2, 0.24, -0.26, -0.08), b.Through(0, 0.24, x, -0.24), b.Through(0.2, 0.24, 0.26, -0.02))
	b.Patch(b.deep, ink.None, b.Ring(-0.26, -0.1, 0.08, 6), b.Ring(x, -0.26, 0.09, 6), b.Ring(0.26, -0.04, 0.08, 6), b.oval(0, 0.26, 0.48, 0.05))
}
