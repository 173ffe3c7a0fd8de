package cartography

import (
	"math"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/menace"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// trapSign returns the strokes on the badge of a kind of trick, or nil if it has none of its own.
func trapSign(kind string) [][]float64 {
	switch kind {
	case "door":
		return [][]float64{{-0.15, 0.24, -0.15, -0.24, 0.15, -0.24, 0.15, 0.24}, {0.04, 0.03, 0.05, 0.03}}
	case "stair":
		return [][]float64{{-0.25, -0.2, -0.08, -0.2, -0.08, 0, 0.09, 0, 0.09, 0.2, 0.26, 0.2}}
	case "slope":
		return [][]float64{{-0.24, -0.16, 0.25, 0.18, -0.24, 0.18, -0.24, -0.16}}
	case "shifting-wall":
		return [][]float64{{-0.2, -0.24, -0.2, 0.24}, {-0.2, 0, 0.24, 0}, {0.08, -0.15, 0.24, 0, 0.08, 0.15}}
	case "oblique":
		return [][]float64{{-0.17, 0.25, -0.15, 0.08, 0.19, -0.21}, {-0.04, -0.22, 0.2, -0.22, 0.2, 0.02}}
	case "sinking-room":
		return [][]float64{{-0.24, 0.23, 0.24, 0.23}, {0, -0.25, 0, 0.08}, {-0.15, -0.08, 0, 0.08, 0.15, -0.08}}
	case "distortion":
		return [][]float64{{-0.25, -0.04, -0.09, -0.19, 0.09, -0.04, 0.25, -0.19}, {-0.25, 0.19, -0.09, 0.04, 0.09, 0.19, 0.25, 0.04}}
	case "illusion":
		return [][]float64{{-0.28, 0, -0.12, -0.16, 0.12, -0.16, 0.28, 0, 0.12, 0.16, -0.12, 0.16, -0.28, 0}, {0, -0.02, 0, 0.02}}
	case "geas":
		return [][]float64{{0.1, -0.26, -0.13, 0, 0.13, 0, -0.1, 0.26}}
	case "special":
		return [][]float64{{-0.14, -0.12, -0.08, -0.23, 0.08, -0.23, 0.14, -0.12, 0, 0, 0, 0.08}, {0, 0.22, 0, 0.23}}
	case "teleport":
		var coil []float64
		for turn := 0.1; turn < 1.8; turn += 0.08 {
			at := ink.Polar(2*math.Pi*turn, 0.155*turn)
			coil = append(coil, at.X, at.Y)
		}
		return [][]float64{coil}
	}
	return nil
}

// trap draws a pit as a crossed square, a trick as a badge with its sign, and any other as a warning triangle.
func (p pen) trap(kind string) {
	switch sign := trapSign(kind); {
	case kind == "pit":
		p.box(ink.White, 0, 0, 0.76, 0.76)
		p.blot(ink.Black, p.through(-0.38, -0.38, 0.38, 0.38, -0.38, 0.38, 0.38, -0.38))
	case sign != nil:
		p.blot(ink.Black, roundedBox(rectAt(p.origin, ink.Point{X: 0.8, Y: 0.8}), 0.12))
		p.strokes(ink.White, medium*1.3, sign...)
	default:
		p.polygon(ink.Black, 0, -0.42, 0.43, 0.36, -0.43, 0.36)
		p.strokes(ink.White, medium*1.7, []float64{0, -0.12, 0, 0.07}, []float64{0, 0.23, 0, 0.24})
	}
}

func trapSymbol(kind string) string {
	if kind == "pit" || trapSign(kind) != nil {
		return "trap-" + kind
	}
	return "trap"
}

// drawTraps stands each in its cell, but leaning away from a large piece of furniture beside it.
func (m *levelMap) drawTraps() {
	for _, room := range m.plan.Rooms {
		if room.Trap == nil || m.audience != forReferee {
			continue
		}
		p := inCell(&m.traps, room.Trap.At, adventure.North)
		for _, piece := range m.pieces {
			if gap := p.origin.Minus(nearestIn(piece.area, p.origin)); gap.Length() > 0.1 && gap.Length() < 0.48 {
				p.origin = p.origin.Plus(gap.Times(0.48/gap.Length() - 1))
			}
		}
		kind := room.Trap.Kind
		if menace.HasOddity(&room) {
			kind = "special"
		}
		p.trap(kind)
		m.uses(trapSymbol(kind))
	}
}
