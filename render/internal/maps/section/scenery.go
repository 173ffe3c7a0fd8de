package section

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// rampSide draws stairs or a slope from the side, from the pen to a point below, and returns its tunnel.
func rampSide(p draw.Pen, fall ink.Point, stepped bool) []ink.Point {
	const steps, bore = 14, 1.75
	lean := math.Copysign(1, fall.X)
	floor := p.Through(0, 0)
	for i := 1.0; stepped && i <= steps; i++ {
		floor = append(floor, p.Through(fall.X*i/steps, fall.Y*(i-1)/steps, fall.X*i/steps, fall.Y*i/steps)...)
	}
	floor = append(floor, p.Point(fall.X, fall.Y))
	// In the room below it stands on posts, so that the gallery runs on beneath it.
	roof := 1 - roomHeight/fall.Y
	for _, back := range []float64{1.2, 2.3} {
		x := fall.X - lean*back
		p.Inlay(ink.Pale, p.Through(x-0.14, fall.Y, x+0.14, fall.Y, x+0.14, fall.Y*(x+0.14)/fall.X, x-0.14, fall.Y*(x-0.14)/fall.X))
	}
	p.Add(ink.Path{Lines: [][]ink.Point{floor}, Closed: true, Fill: ink.Black, Stroke: ink.Black, Width: draw.Heavy})
	slant := min(roof+0.12, 1)
	return p.Through(0, -0.1, lean*bore, -0.1, fall.X*slant+lean*bore, fall.Y*slant, fall.X*slant, fall.Y*slant)
}

// chuteSide draws a slide with arrows down it, and returns its tunnel.
func chuteSide(p draw.Pen, fall ink.Point) []ink.Point {
	const steps, half = 12, 0.6
	var right, left []ink.Point
	middle := func(t float64) ink.Point { return p.Point(fall.X*t*t*(3-2*t), (fall.Y+0.1)*t-0.1) }
	for i := range steps + 1 {
		at, side := middle(float64(i)/steps), ink.Point{X: math.Copysign(half, fall.X)}
		right, left = append(right, at.Plus(side)), append(left, at.Minus(side))
		if i%3 == 2 {
			ahead := middle(float64(i)/steps + 0.01).Minus(at)
			angle := math.Atan2(ahead.Y, ahead.X)
			arrow := []ink.Point{at.Plus(ink.Polar(angle+2.1, 0.27)), at.Plus(ink.Polar(angle, 0.15)), at.Plus(ink.Polar(angle-2.1, 0.27))}
			p.Add(ink.Path{Lines: [][]ink.Point{arrow}, Stroke: ink.Black, Width: draw.Medium * 1.5, Round: true})
		}
	}
	slices.Reverse(left)
	return append(right, left...)
}

// shaftSide draws a ladder, or stairs wound round a post, and returns their well.
func shaftSide(p draw.Pen, depth float64, spiral bool) []ink.Point {
	half := 0.55
	if spiral {
		half = 0.8
		p.Line(draw.Heavy*0.8, 0, 0, 0, depth-0.3)
		for y := 0.1; y < depth-0.3; y += 0.22 {
			p.Line(draw.Medium*1.5, 0, y, 0.75*math.Sin(y*2.6), y)
		}
	} else {
		p.Strokes(ink.Black, draw.Medium, []float64{-0.22, 0, -0.22, depth - 0.3}, []float64{0.22, 0, 0.22, depth - 0.3})
		for y := 0.25; y < depth-0.4; y += 0.4 {
			p.Line(draw.Medium, -0.22, y, 0.22, y)
		}
	}
	return p.Through(-half, -0.1, half, -0.1, half, depth, -half, depth)
}

func groundAt(x float64) float64 { return 0.3*math.Sin(x*0.23+1) + 0.1*math.Sin(x*0.71) }

// strata rules the rock with faint beds, and dots it.
func (c *cutaway) strata() []ink.Shape {
	rock := c.rock()
	var beds, stones [][]ink.Point
	var p draw.Pen
	for y := 1.1; y < rock.Max.Y-0.6; y += 1.1 {
		var bed []ink.Point
		for x := 0.0; x <= rock.Max.X; x += rock.Max.X / float64(3*c.columns) {
			at := ink.Point{X: x, Y: y + 0.25*math.Sin(x*0.3+y*0.5) + 0.1*math.Sin(x*0.9+y*2)}
			if p = draw.Upright(nil, at, 1); x > 0.5 && x < rock.Max.X-0.5 && draw.Noise(draw.CellAt(at), 85) < 0.07 {
				p.Cell = draw.CellAt(at)
				stones = append(stones, p.Lump(0, 0.4, 0.17, 6))
			}
			bed = append(bed, at)
		}
		beds = append(beds, bed)
	}
	return []ink.Shape{
		ink.Path{Lines: beds, Stroke: ink.Mid, Width: draw.Fine, Dash: []float64{2.3, 0.5, 0.3, 0.4, 1.1, 0.9}},
		ink.Path{Lines: stones, Closed: true, Fill: ink.Pale, Stroke: ink.Dark, Width: draw.Fine},
	}
}

// surface paints the sky over whatever strayed into it, then hills, trees, the ground and the mouths of the ways in.
func (c *cutaway) surface() (shapes []ink.Shape) {
	rock := c.rock()
	p := draw.Upright(&shapes, ink.Point{}, 1)
	var ground, hills []ink.Point
	for i := range 6*c.columns + 1 {
		x := rock.Max.X * float64(i) / float64(6*c.columns)
		ground = append(ground, ink.Point{X: x, Y: groundAt(x)})
		hills = append(hills, ink.Point{X: x, Y: -1.9 - 0.9*math.Sin(x*0.31+2) - 0.45*math.Sin(x*0.77)})
	}
	p.Blot(ink.White, append(p.Through(rock.Max.X, -skyHeight, 0, -skyHeight), ground...))
	slices.Reverse(hills)
	p.Blot(ink.Faint, slices.Concat(ground, hills))
	p.Add(ink.Path{Lines: [][]ink.Point{hills}, Stroke: ink.Mid, Width: draw.Fine})
	var mouths []float64
	for _, w := range c.ways {
		if w.From == adventure.Outside && w.level == 0 {
			mouths = append(mouths, columnAt(w.head))
		}
	}
	for i, at := range ground[2 : len(ground)-2] {
		q := draw.Upright(&shapes, at, 0.65+0.5*draw.Noise(adventure.Cell{X: i}, 86))
		q.Cell = adventure.Cell{X: i, Y: len(c.ways)}
		switch luck := draw.Noise(q.Cell, 87); {
		case slices.ContainsFunc(mouths, func(x float64) bool { return math.Abs(x-at.X) < 2.6 }):
		case luck < 0.3 && i%2 == 0 && !c.land.isTreeless():
			treeSide(q, c.land.isConifer(luck))
		case luck > 0.6:
			q.Strokes(ink.Black, draw.Fine, []float64{-0.1, 0, -0.2, -0.3}, []float64{0, 0, 0, -0.4}, []float64{0.1, 0, 0.22, -0.28})
		}
	}
	p.Add(ink.Path{Lines: [][]ink.Point{ground}, Stroke: ink.Black, Width: draw.Heavy * 1.3, Round: true})
	for _, w := range c.ways {
		if w.From == adventure.Outside && w.level == 0 {
			x := columnAt(w.head)
			mouthSide(draw.Upright(&shapes, ink.Point{X: x, Y: groundAt(x)}, 1), w, c.Levels[0].Style)
		}
	}
	p.Line(draw.Medium, 0, groundAt(0), 0, rock.Max.Y, rock.Max.X, rock.Max.Y, rock.Max.X, groundAt(rock.Max.X))
	return shapes
}

func treeSide(p draw.Pen, conifer bool) {
	p.Line(draw.Heavy, 0, 0, 0, -0.9)
	if conifer {
		p.Outline(ink.Mid, p.Through(0, -2.5, 0.36, -1.7, 0.18, -1.7, 0.55, -1.05, 0.3, -1.05, 0.7, -0.45,
			-0.7, -0.45, -0.3, -1.05, -0.55, -1.05, -0.18, -1.7, -0.36, -1.7))
		return
	}
	var crown []ink.Point
	for i := range 7 {
		angle := 2 * math.Pi * float64(i) / 7
		crown = append(crown, draw.Arc(p.Point(0, -1.4).Plus(ink.Polar(angle, 0.55*p.Size)), 0.28*p.Size, angle-1.45, angle+1.45, 4)...)
	}
	p.Outline(ink.Pale, crown)
}

// mouthSide opens the ground over a way in, and stands a porch, a heap of rocks or a windlass there.
func mouthSide(p draw.Pen, w descent, style adventure.Style) {
	switch {
	case w.run() <= 1 && w.Kind != adventure.Stairs:
		p.Blot(ink.White, p.Oblong(0, -0.08, 1.08, 0.4))
		p.Box(ink.Pale, -0.75, -0.2, 0.36, 0.55)
		p.Box(ink.Pale, 0.75, -0.2, 0.36, 0.55)
		p.Strokes(ink.Black, draw.Medium*1.6, []float64{-0.75, -0.5, -0.75, -1.4}, []float64{0.75, -0.5, 0.75, -1.4}, []float64{-0.95, -1.3, 0.95, -1.3})
		p.Strokes(ink.Black, draw.Medium, []float64{-0.22, 0.2, -0.22, -0.7}, []float64{0.22, 0.2, 0.22, -0.7}, []float64{-0.22, -0.15, 0.22, -0.15}, []float64{-0.22, -0.5, 0.22, -0.5})
		return
	case style == adventure.Caves || w.Kind == adventure.Slope:
		p.Outline(ink.Pale, p.Through(-1.9, 0.1, -1.6, -0.9, -1.1, -1.2, -0.7, -1.85, 0.3, -2, 1, -1.5, 1.5, -1.1, 1.9, 0.1))
		p.Outline(ink.White, draw.Smooth(p.Through(-0.9, 0.1, -0.9, 0.1, -0.8, -0.9, -0.1, -1.45, 0.7, -1, 0.85, 0.1, 0.85, 0.1), true))
	default:
		p.Box(ink.Pale, 0, -0.75, 2.6, 1.7)
		p.Polygon(ink.White, -1.55, -1.6, 0, -2.2, 1.55, -1.6)
		p.Outline(ink.White, append(p.Through(0.82, 0.1, -0.82, 0.1), draw.Arc(p.Point(0, -0.55), 0.82, math.Pi, 2*math.Pi, 10)...))
	}
	p.Blot(ink.White, p.Oblong(0.15*float64(w.lean()), 0.07, 1.3, 0.24))
}
