package alien

import "github.com/delvepress/delvepress/render/internal/ink"

func grit(b brush) {
	b.Patch(b.deep, ink.None, b.Ring(-0.4, 0.15*b.Vary(1), 0.06, 4), b.Ring(-0.12, 0.15*b.Vary(2), 0.08, 5), b.Ring(0.16, 0.15*b.Vary(3), 0.05, 4), b.Ring(0.4, 0.15*b.Vary(4), 0.07, 4))
}

func cracks(b brush) {
	x, y := 0.1*b.Vary(1), 0.1*b.Vary(2)
	b.Stroke(b.deep, 0.04, b.Through(-0.5, y, -0.26, -0.06, x-0.08, 0.06, 0.2, y-0.04, 0.5, 0.04), b.Through(x-0.08, 0.06, x-0.16, 0.26), b.Through(0.2, y-0.04, 0.26+x, -0.26))
}

func dunes(b brush) {
	x := 0.12 * b.Vary(1)
	b.shade(x, -0.17, x+0.16, 0.02, 0.5, 0.14, x-0.04, 0.18, x+0.04, 0.02)
	b.Stroke(b.dark, 0.035, b.Curve(-0.5, 0.12, -0.2, 0.04, x, -0.17))
}

func craters(b brush) {
	b.Patch(b.light, b.dark, b.oval(0, 0, 0.48, 0.25))
	b.Patch(b.deep, b.dark, b.oval(0, -0.04, 0.32, 0.13))
}

func boulders(b brush) {
	x := 0.08 * b.Vary(1)
	b.body(b.light, -0.48, 0.2, -0.42, -0.06, x-0.2, -0.3, x+0.12, -0.32, 0.4, -0.1, 0.48, 0.18, 0.3, 0.33, -0.3, 0.33)
	b.shade(0.38, -0.08, 0.45, 0.17, 0.29, 0.3, -0.16, 0.3, 0.2, 0.16)
}

func mesas(b brush) {
	x := 0.1 * b.Vary(1)
	b.body(b.light, -0.5, 0.26, -0.34, 0.08, x-0.28, -0.26, x+0.22, -0.26, 0.32, 0.08, 0.5, 0.26)
	b.shade(x+0.06, -0.24, x+0.21, -0.24, 0.31, 0.09, 0.46, 0.25, 0.14, 0.25)
	b.Stroke(b.dark, 0.03, b.Through(x-0.14, -0.2, -0.16, 0.1), b.Through(-0.34, 0.08, 0.32, 0.08))
}

func peaks(b brush) {
	x, y := 0.06*b.Vary(1), 0.1*b.Vary(2)
	b.body(b.light, -0.48, 0.42, -0.3, y-0.1, -0.2, 0.1, x, -0.45, 0.18, 0.06, 0.3, -y-0.06, 0.48, 0.42)
	b.Patch(b.deep, ink.None, b.Through(x, -0.42, 0.2, 0.41, 0, 0.41, x+0.02, 0.04), b.Through(0.3, -y-0.03, 0.46, 0.41, 0.3, 0.41))
}

func volcanoes(b brush) {
	x := 0.06 * b.Vary(1)
	b.body(b.deep, -0.5, 0.4, -0.26, 0.16, x-0.11, -0.2, x+0.11, -0.2, 0.26, 0.16, 0.5, 0.4)
	b.Patch(glow, ink.None, b.Through(x-0.1, -0.19, x+0.1, -0.19, x+0.05, -0.06, x+0.08, 0.16, x, -0.04, x-0.08, 0.04))
	b.Patch(b.light, b.dark, b.Ring(x+0.03, -0.28, 0.06, 7), b.Ring(x+0.17, -0.35, 0.08, 8))
}

func crystals(b brush) {
	x := 0.1 * b.Vary(1)
	b.body(b.deep, -0.2, 0.45, -0.44, 0.08, -0.4, -0.12, -0.22, 0, 0.22, 0.06, 0.42, -0.04-x, 0.44, 0.16, 0.2, 0.45)
	b.body(b.light, -0.12, 0.45, x-0.15, -0.26, x, -0.5, x+0.15, -0.26, 0.12, 0.45)
	b.Stroke(b.dark, 0.025, b.Through(x, -0.5, 0.02, 0.45))
}

func blocks(b brush) {
	top, low := 0.12*b.Vary(1)-0.36, 0.14*b.Vary(2)+0.04
	b.body(b.light, -0.4, 0.46, -0.4, top, -0.12, top, 0.02, top+0.12, 0.02, low, 0.4, low, 0.4, 0.46)
	b.shade(0.02, low+0.02, 0.38, low+0.02, 0.38, 0.44, 0.02, 0.44)
	b.Stroke(b.dark, 0.05, b.Through(-0.31, top+0.2, -0.08, top+0.2), b.Through(-0.31, top+0.36, -0.08, top+0.36), b.Through(-0.31, top+0.52, -0.08, top+0.52))
}

func gears(b brush) {
	b.Patch(b.light, b.dark, b.spiked(0, 9, 0.48, 0.48, 0.36, 0.36))
	b.Patch(b.deep, b.dark, b.Ring(0, 0, 0.14, 8))
}

func tiles(b brush) {
	b.Patch(ink.None, b.deep, b.Through(-0.44, -0.22, 0.44, -0.22, 0.44, 0.22, -0.44, 0.22))
	b.Patch(b.deep, ink.None, b.Ring(-0.32, -0.1, 0.05, 4), b.Ring(0.32, -0.1, 0.05, 4), b.Ring(-0.32, 0.1, 0.05, 4), b.Ring(0.32, 0.1, 0.05, 4))
}

func chimneys(b brush) {
	y := 0.12 * b.Vary(1)
	b.body(b.deep, 0.04, 0.46, 0.07, y-0.04, 0.27, y-0.04, 0.3, 0.46)
	b.body(b.light, -0.26, 0.46, -0.21, -0.34, -0.27, -0.34, -0.27, -0.46, 0.05, -0.46, 0.05, -0.34, -0.01, -0.34, 0.04, 0.46)
}

func flames(b brush) {
	x := 0.12 * b.Vary(1)
	b.body(b.deep, -0.18, 0.46, -0.36, 0.2, -0.3, -0.14, -0.16, 0.02, x, -0.5, 0.16, -0.08, 0.3, -0.24, 0.36, 0.2, 0.18, 0.46)
	b.Patch(glow, ink.None, b.Through(-0.1, 0.43, -0.17, 0.22, x/2, -0.08, 0.17, 0.22, 0.1, 0.43))
}

func bubbles(b brush) {
	b.Patch(b.light, b.deep, b.Ring(-0.2, 0, 0.2, 10), b.Ring(0.22, 0.08*b.Vary(1)+0.04, 0.12, 8))
	b.Stroke(b.deep, 0.04, b.Through(-0.5, 0.22, 0.5, 0.22))
}

func waves(b brush) {
	b.Stroke(b.deep, 0.045, b.Curve(-0.5, 0.04, -0.28, -0.16, 0, 0.1, 0.26, -0.14, 0.5, 0.04))
}

func stars(b brush) { b.Patch(ink.White, ink.None, b.spiked(0, 4, 0.5, 0.15)) }
