package cartography

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// reach is the part of a river or road that lies in one hex.
type reach struct {
	hex  hex.Hex
	line []ink.Point
	flow int // how many hexes of river lie above it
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
	const steps = 14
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
	return hexCentre(to).Minus(hexCentre(from)).Times(1 / (math.Sqrt(3) * hexRadius))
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
	if river && c.Realm == "land" {
		meander(line, 0.42*hexNoise(h, 22)-0.21, 0.5*hexNoise(h, 23)-0.25)
	}
	c.busy[h] = append(c.busy[h], line...)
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

func parseCourse(ids []string) []hex.Hex {
	course := make([]hex.Hex, len(ids))
	for i, id := range ids {
		course[i], _ = hex.Parse(id)
	}
	return course
}

// rivers draws each reach once, however many rivers share it.
func (c *country) rivers() []reach {
	var reaches []reach
	above, drawn := map[hex.Hex]map[hex.Hex]bool{}, map[[2]hex.Hex]bool{}
	var feeds []hex.Hex // for each reach, the hex before it
	for _, ids := range c.Rivers {
		course := parseCourse(ids)
		for i, h := range course {
			if above[h] == nil {
				above[h] = map[hex.Hex]bool{}
			}
			for _, higher := range course[:i+1] {
				above[h][higher] = true
			}
			before, after := course[max(i-1, 0)], course[min(i+1, len(course)-1)]
			if after == h && c.terrainAt(h) != "water" {
				after = c.offTheMap(before, h)
			}
			if !drawn[[2]hex.Hex{before, h}] {
				reaches, feeds, drawn[[2]hex.Hex{before, h}] = append(reaches, c.through(before, h, after, true)), append(feeds, before), true
			}
		}
	}
	for i := range reaches {
		reaches[i].flow = len(above[feeds[i]])
	}
	return reaches
}

// offTheMap returns the hex beyond the edge that a river leaves for, or its last if that is not on the edge.
func (c *country) offTheMap(before, last hex.Hex) hex.Hex {
	best := last
	for _, beyond := range last.Around() {
		if !c.grid.Has(beyond) && (best == last || hex.Distance(before, beyond) > hex.Distance(before, best)) {
			best = beyond
		}
	}
	return best
}

func (c *country) riverShapes(reaches []reach) []ink.Shape {
	var shapes []ink.Shape
	for _, r := range reaches {
		if c.Realm == "land" {
			c.uses("flow-river")
			shapes = append(shapes, ink.Path{Lines: [][]ink.Point{r.line}, Stroke: riverBlue, Width: min(0.05+0.06*math.Sqrt(float64(r.flow)), 0.42), Round: true})
			continue
		}
		c.uses("flow-current")
		tip, back := r.line[len(r.line)/2], r.line[len(r.line)/2-1]
		angle := math.Atan2(back.Y-tip.Y, back.X-tip.X)
		arrow := []ink.Point{tip.Plus(ink.Polar(angle+0.55, 0.4)), tip, tip.Plus(ink.Polar(angle-0.55, 0.4))}
		shapes = append(shapes, ink.Path{Lines: [][]ink.Point{r.line, arrow}, Stroke: riverBlue, Width: 0.1, Round: true})
	}
	return shapes
}

// roads curve through a hex that they only pass, and meet in the middle of any other.
func (c *country) roads() []reach {
	joined := map[hex.Hex][]hex.Hex{}
	for _, ids := range c.Roads {
		course := parseCourse(ids)
		for i, h := range course[1:] {
			if before := course[i]; !slices.Contains(joined[h], before) {
				joined[h], joined[before] = append(joined[h], before), append(joined[before], h)
			}
		}
	}
	var reaches []reach
	for _, h := range c.grid.All() {
		if ends := joined[h]; len(ends) == 2 && (c.sites[h] == nil || !c.sites[h].Kind.IsSettled()) {
			reaches = append(reaches, c.through(ends[0], h, ends[1], false))
			continue
		}
		for _, end := range joined[h] {
			reaches = append(reaches, c.through(end, h, h, false))
		}
	}
	return reaches
}

func (c *country) roadShapes(reaches []reach) []ink.Shape {
	var lines [][]ink.Point
	for _, r := range reaches {
		c.uses("road-" + c.Realm)
		lines = append(lines, r.line)
	}
	return []ink.Shape{
		ink.Path{Lines: lines, Stroke: paper, Width: 0.26, Round: true},
		ink.Path{Lines: lines, Stroke: roadRed, Width: 0.15, Dash: []float64{0.36, 0.17}},
	}
}

// crossings marks each where its road comes nearest to its river.
func (c *country) crossings(rivers, roads []reach) (shapes []ink.Shape) {
	points := func(reaches []reach) map[hex.Hex][]ink.Point {
		byHex := map[hex.Hex][]ink.Point{}
		for _, r := range reaches {
			byHex[r.hex] = append(byHex[r.hex], r.line[1:len(r.line)-1]...)
		}
		return byHex
	}
	wet, dry := points(rivers), points(roads)
	for i, h := range c.grid.All() {
		kind := c.Hexes[i].Crossing
		if kind == "" || len(wet[h]) == 0 {
			continue
		}
		at, least := wet[h][len(wet[h])/2], math.Inf(1)
		for _, water := range wet[h] {
			for _, road := range dry[h] {
				if gap := water.Minus(road).Length(); gap < least {
					at, least = water, gap
				}
			}
		}
		c.uses("crossing-" + kind)
		upright(&shapes, at, 1).crossing(kind)
	}
	return shapes
}
