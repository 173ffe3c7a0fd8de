package hexmap

import (
	"math"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// A hex's size: from its centre to a corner, and from side to side.
const (
	hexRadius = 1.7
	hexHeight = hexRadius * 1.7320508075688772
)

func hexCentre(h hex.Hex) ink.Point {
	return ink.Point{X: 1.5 * hexRadius * float64(h.Col), Y: hexHeight * (float64(h.Row) - 0.5*float64(h.Col&1))}
}

// hexUnder returns the hex that a point lies in.
func hexUnder(at ink.Point) hex.Hex {
	var pair [2]hex.Hex
	for i := range pair {
		col := int(math.Floor(at.X/(1.5*hexRadius))) + i
		pair[i] = hex.Hex{Col: col, Row: int(math.Round(at.Y/hexHeight + 0.5*float64(col&1)))}
	}
	if west, east := hexCentre(pair[0]).Minus(at), hexCentre(pair[1]).Minus(at); east.Dot(east) < west.Dot(west) {
		return pair[1]
	}
	return pair[0]
}

// hexCorner returns the one at the start of a side, going clockwise from the northern side.
func hexCorner(h hex.Hex, side int) ink.Point {
	return hexCentre(h).Plus(ink.Polar(math.Pi*float64(side-2)/3, hexRadius))
}

// Outline returns a hex's corners on the map.
func Outline(h hex.Hex) []ink.Point {
	corners := make([]ink.Point, 6)
	for side := range corners {
		corners[side] = hexCorner(h, side)
	}
	return corners
}

func hexNoise(h hex.Hex, salt int) float64 {
	return draw.Noise(adventure.Cell{X: h.Col, Y: h.Row}, salt)
}

// outlines traces the hexes that pass a test, clockwise through the middles of their outer sides, and bends the rings
// so that they no longer look like hexes.
func (c *country) outlines(test func(terrain string) bool) [][]ink.Point {
	type side struct {
		hex.Hex
		n int
	}
	inside := func(h hex.Hex) bool { return c.inBlock(h) && test(c.terrainAt(h)) }
	var rings [][]ink.Point
	traced := map[side]bool{}
	for h := range c.block {
		if !inside(h) {
			continue
		}
		for n, beyond := range h.Around() {
			var ring []ink.Point
			for s := (side{h, n}); !inside(beyond) && !traced[s]; {
				around := s.Around()
				middle := hexCentre(s.Hex).Plus(hexCentre(around[s.n])).Times(0.5)
				ring, traced[s] = append(ring, middle.Plus(ink.Polar(2*math.Pi*draw.PointNoise(middle, 1), 0.12+0.2*draw.PointNoise(middle, 2)))), true
				if next := around[(s.n+1)%6]; inside(next) {
					s = side{next, (s.n + 5) % 6}
				} else {
					s.n = (s.n + 1) % 6
				}
			}
			if ring != nil {
				rings = append(rings, draw.Smooth(ring, true))
			}
		}
	}
	return rings
}

// trimmed presses rings into the view, which does the work of a clip at none of its cost.
func (c *country) trimmed(rings [][]ink.Point) (kept [][]ink.Point) {
	for _, ring := range rings {
		var line []ink.Point
		for _, at := range ring {
			at = draw.NearestIn(c.view, at)
			if n := len(line); n > 1 && (line[n-1].X == at.X && line[n-2].X == at.X || line[n-1].Y == at.Y && line[n-2].Y == at.Y) {
				line = line[:n-1]
			}
			line = append(line, at)
		}
		if len(line) > 2 {
			kept = append(kept, line)
		}
	}
	return kept
}

// hexLines draws each side once.
func (c *country) hexLines() ink.Path {
	var lines [][]ink.Point
	for h := range c.inView {
		for n, beyond := range h.Around() {
			if n < 3 || c.isMapped(beyond) && c.view.Holds(draw.SquareAt(hexCentre(beyond), 0)) {
				continue
			}
			lines = append(lines, []ink.Point{draw.NearestIn(c.view, hexCorner(h, n)), draw.NearestIn(c.view, hexCorner(h, n+1))})
		}
		line := make([]ink.Point, 4)
		for n := range line {
			line[n] = draw.NearestIn(c.view, hexCorner(h, n))
		}
		lines = append(lines, line)
	}
	return ink.Path{Lines: lines, Stroke: hexLine, Width: 0.028}
}
