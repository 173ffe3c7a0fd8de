package cartography

import (
	"math"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/render/internal/ink"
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

func hexNoise(h hex.Hex, salt int) float64 { return noise(adventure.Cell{X: h.Col, Y: h.Row}, salt) }

// pointNoise is noise for any place on the page.
func pointNoise(at ink.Point, salt int) float64 {
	return noise(adventure.Cell{X: int(math.Round(at.X * 37)), Y: int(math.Round(at.Y * 37))}, salt)
}

func squareAt(centre ink.Point, half float64) ink.Rect {
	return ink.Rect{Min: centre, Max: centre}.Grown(half)
}

// nearestIn returns the point of an area that is nearest to another point.
func nearestIn(area ink.Rect, to ink.Point) ink.Point {
	return ink.Point{X: min(max(to.X, area.Min.X), area.Max.X), Y: min(max(to.Y, area.Min.Y), area.Max.Y)}
}

// boundsOf returns the least rectangle that holds some points.
func boundsOf(points []ink.Point) ink.Rect {
	area := squareAt(points[0], 0)
	for _, at := range points {
		area.Min.X, area.Min.Y = min(area.Min.X, at.X), min(area.Min.Y, at.Y)
		area.Max.X, area.Max.Y = max(area.Max.X, at.X), max(area.Max.Y, at.Y)
	}
	return area
}

// leftOf returns a step of one unit to the left of the way from a to b, which is out of a clockwise ring.
func leftOf(a, b ink.Point) ink.Point {
	way := b.Minus(a)
	return ink.Point{X: way.Y, Y: -way.X}.Times(1 / max(way.Length(), 1e-9))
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
				ring, traced[s] = append(ring, middle.Plus(ink.Polar(2*math.Pi*pointNoise(middle, 1), 0.12+0.2*pointNoise(middle, 2)))), true
				if next := around[(s.n+1)%6]; inside(next) {
					s = side{next, (s.n + 5) % 6}
				} else {
					s.n = (s.n + 1) % 6
				}
			}
			if ring != nil {
				rings = append(rings, smooth(ring, true))
			}
		}
	}
	return rings
}

// swollen moves rings outwards, each point by up to ragged more or less, and rounds them.
func swollen(rings [][]ink.Point, by, ragged float64) [][]ink.Point {
	moved := make([][]ink.Point, len(rings))
	for i, ring := range rings {
		line := make([]ink.Point, len(ring))
		for j, at := range ring {
			out := leftOf(ring[(j+len(ring)-1)%len(ring)], ring[(j+1)%len(ring)])
			line[j] = at.Plus(out.Times(by + ragged*(2*pointNoise(at, 3+int(by*50))-1)))
		}
		moved[i] = smooth(line, true)
	}
	return moved
}

// trimmed presses rings into the view, which does the work of a clip at none of its cost.
func (c *country) trimmed(rings [][]ink.Point) (kept [][]ink.Point) {
	for _, ring := range rings {
		var line []ink.Point
		for _, at := range ring {
			at = nearestIn(c.view, at)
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
			if n < 3 || c.isMapped(beyond) && c.view.Holds(squareAt(hexCentre(beyond), 0)) {
				continue
			}
			lines = append(lines, []ink.Point{nearestIn(c.view, hexCorner(h, n)), nearestIn(c.view, hexCorner(h, n+1))})
		}
		line := make([]ink.Point, 4)
		for n := range line {
			line[n] = nearestIn(c.view, hexCorner(h, n))
		}
		lines = append(lines, line)
	}
	return ink.Path{Lines: lines, Stroke: hexLine, Width: 0.028}
}
