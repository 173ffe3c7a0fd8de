package hexmap

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// reach is the part of a river or road that lies in one hex.
type reach struct {
	hex  hex.Hex
	line []ink.Point
	flow [2]int // how many hexes of river lie above each end
}

// gate is where a way passes between two hexes. Rivers keep to one end of the side and roads nearer the other, so that
// one never hides the other.
func gate(a, b hex.Hex, river bool) ink.Point {
	if b.Col < a.Col || b.Col == a.Col && b.Row < a.Row {
		a, b = b, a
	}
	apart := hexCentre(b).Minus(hexCentre(a))
	shift := -0.1 * hexNoise(a, 20+b.Row+b.Col)
	if river {
		shift = 0.04 + 0.14*hexNoise(a, 21+b.Row+b.Col)
	}
	return hexCentre(a).Plus(apart.Times(0.5)).Plus(ink.Point{X: -apart.Y, Y: apart.X}.Times(shift))
}

// bend curves from one point to another, leaving and arriving along the given directions.
func bend(from, leaving, to, arriving ink.Point) []ink.Point {
	const steps = 12
	pull := to.Minus(from).Length() * 0.4
	near, far := from.Plus(leaving.Times(pull)), to.Minus(arriving.Times(pull))
	line := make([]ink.Point, steps+1)
	for i := range line {
		t := float64(i) / steps
		u := 1 - t
		line[i] = from.Times(u * u * u).Plus(near.Times(3 * u * u * t)).Plus(far.Times(3 * u * t * t)).Plus(to.Times(t * t * t))
	}
	return line
}

func heading(from, to hex.Hex) ink.Point {
	return hexCentre(to).Minus(hexCentre(from)).Times(1 / hexHeight)
}

// through draws a way across a hex between two neighbours. With the hex itself for one of them, it ends in the middle.
func (c *country) through(before, h, after hex.Hex, river bool) reach {
	from, leaving, to, arriving := gate(before, h, river), heading(before, h), gate(h, after, river), heading(h, after)
	if before == h {
		from, leaving = hexCentre(h), arriving
	} else if after == h {
		to, arriving = hexCentre(h), leaving
	}
	line := bend(from, leaving, to, arriving)
	if river && c.IsOverland() {
		meander(line, 0.42*hexNoise(h, 22)-0.21, 0.9*hexNoise(h, 23)-0.45)
	}
	return reach{hex: h, line: line}
}

// meander swings a line to the side, by a bow and an S, and leaves its ends and their directions as they were.
func meander(line []ink.Point, bow, twist float64) {
	chord := line[len(line)-1].Minus(line[0])
	for i := range line {
		t := float64(i) / float64(len(line)-1)
		line[i] = line[i].Plus(ink.Point{X: -chord.Y, Y: chord.X}.Times(math.Pow(math.Sin(math.Pi*t), 2) * 0.7 * (bow + twist*math.Cos(math.Pi*t))))
	}
}

// shown cuts reaches off at the edge of the view, and keeps lettering and scenery off what is left.
func (c *country) shown(reaches []reach, half func(reach) float64, weight float64) (kept []reach) {
	inside := func(at ink.Point) bool { return draw.NearestIn(c.view, at) == at }
	for _, r := range reaches {
		from := slices.IndexFunc(r.line, inside)
		if from < 0 {
			continue
		}
		to := from
		for to < len(r.line)-1 && inside(r.line[to]) {
			to++
		}
		r.line = r.line[max(from-1, 0) : to+1]
		for i, at := range r.line {
			r.line[i] = draw.NearestIn(c.view, at)
		}
		c.page.takeLine(r.line, half(r), weight)
		kept = append(kept, r)
	}
	return kept
}

// roads curve through a hex that they only pass, and meet in the middle of any other.
func (c *country) roads() []reach {
	joined := map[hex.Hex][]hex.Hex{}
	for _, ids := range c.Roads {
		course := c.grid.Course(ids)
		for i, h := range course[1:] {
			if before := course[i]; c.inBlock(h) && !slices.Contains(joined[h], before) {
				joined[h], joined[before] = append(joined[h], before), append(joined[before], h)
			}
		}
	}
	var reaches []reach
	for h := range c.block {
		if ends := joined[h]; len(ends) == 2 && (c.sites[h] == nil || !c.sites[h].Kind.IsSettled()) {
			reaches = append(reaches, c.through(ends[0], h, ends[1], false))
			continue
		}
		for _, end := range joined[h] {
			reaches = append(reaches, c.through(end, h, h, false))
		}
	}
	return c.shown(reaches, func(reach) float64 { return 0.12 }, 3)
}

func (c *country) roadShapes(reaches []reach) []ink.Shape {
	var lines, dashes [][]ink.Point
	for _, r := range reaches {
		c.uses("road-" + c.Realm)
		lines, dashes = append(lines, r.line), append(dashes, draw.Dashed(r.line, 0.52, 0.68)...)
	}
	return []ink.Shape{ink.Path{Lines: lines, Stroke: draw.Cream, Width: 0.25}, ink.Path{Lines: dashes, Stroke: draw.RoadRed, Width: 0.14}}
}

// crossings marks each where its road comes nearest to its river, but not under a site.
func (c *country) crossings(rivers, roads []reach) (shapes []ink.Shape) {
	points := func(reaches []reach) map[hex.Hex][]ink.Point {
		byHex := map[hex.Hex][]ink.Point{}
		for _, r := range reaches {
			byHex[r.hex] = append(byHex[r.hex], r.line...)
		}
		return byHex
	}
	wet, dry := points(rivers), points(roads)
	for h := range c.inView {
		kind := c.hexAt(h).Crossing
		if kind == "" || len(wet[h]) == 0 {
			continue
		}
		at, least := wet[h][0], math.Inf(1)
		for _, water := range wet[h] {
			off, gap := water.Minus(hexCentre(h)), 2.0
			for _, road := range dry[h] {
				gap = min(gap, water.Minus(road).Length())
			}
			if gap += 0.1 * off.Length(); c.sites[h] != nil && (off.Length() < 1.05 || off.Y < -0.25) { // or under its number
				gap += 10 - off.Length()
			}
			if gap < least {
				at, least = water, gap
			}
		}
		if !c.view.Holds(draw.SquareAt(at, 0.4)) {
			continue
		}
		c.uses("crossing-" + kind)
		c.page.take(draw.SquareAt(at, 0.28), forbidden)
		stampCrossing(draw.Stamp{Shapes: &shapes, At: at, Size: 1}, kind)
	}
	return shapes
}
