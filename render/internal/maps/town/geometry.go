package town

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

func middleOf(outline []ink.Point) (middle ink.Point) {
	for _, at := range outline {
		middle = middle.Plus(at)
	}
	return middle.Times(1 / float64(len(outline)))
}

// axisOf returns the direction of the longest side, and the one to its right.
func axisOf(outline []ink.Point) (along, aside ink.Point) {
	along = ink.Point{X: 1e-6}
	for i, a := range outline {
		if side := outline[(i+1)%len(outline)].Minus(a); side.Length() > along.Length()*1.02 {
			along = side
		}
	}
	along = along.Times(1 / along.Length())
	return along, ink.Point{X: -along.Y, Y: along.X}
}

// spanOf returns how far an outline reaches in a direction, each way.
func spanOf(outline []ink.Point, direction ink.Point) (least, most float64) {
	least, most = math.Inf(1), math.Inf(-1)
	for _, at := range outline {
		least, most = min(least, at.Dot(direction)), max(most, at.Dot(direction))
	}
	return least, most
}

// halve returns the part of a convex outline that is at least so far in a direction, and the ends of the cut.
func halve(outline []ink.Point, direction ink.Point, far float64) (part, cut []ink.Point) {
	for i, a := range outline {
		b := outline[(i+1)%len(outline)]
		da, db := a.Dot(direction)-far, b.Dot(direction)-far
		if da >= 0 {
			part = append(part, a)
		}
		if (da >= 0) != (db >= 0) {
			at := a.Plus(b.Minus(a).Times(da / (da - db)))
			part, cut = append(part, at), append(cut, at)
		}
	}
	return part, cut
}

// furrows returns lines some way apart along the length of a convex outline, which stop short of its edge.
func furrows(outline []ink.Point, apart float64) (rows lines) {
	_, aside := axisOf(outline)
	least, most := spanOf(outline, aside)
	count := math.Round((most - least) / apart)
	for n := 1.0; n < count; n++ {
		if _, cut := halve(outline, aside, least+(most-least)*n/count); len(cut) == 2 && cut[1].Minus(cut[0]).Length() > 2*apart {
			in := cut[1].Minus(cut[0]).Times(0.5 * apart / cut[1].Minus(cut[0]).Length())
			rows = append(rows, []ink.Point{cut[0].Plus(in), cut[1].Minus(in)})
		}
	}
	return rows
}

// pace visits points a stride apart along a line, with the way that it runs there.
func pace(line []ink.Point, stride float64, visit func(at, heading ink.Point)) {
	next := 0.0
	for i := 1; i < len(line); i++ {
		step := line[i].Minus(line[i-1])
		length := step.Length()
		for ; next < length; next += stride {
			visit(line[i-1].Plus(step.Times(next/length)), step.Times(1/length))
		}
		next -= length
	}
}

func closed(outlines lines) (rings lines) {
	for _, outline := range outlines {
		rings = append(rings, slices.Concat(outline, outline[:1]))
	}
	return rings
}

func circle(middle ink.Point, radius float64) []ink.Point {
	return draw.Arc(middle, radius, 0, 2*math.Pi, 10+int(radius*24))[1:]
}

func right(heading ink.Point) ink.Point { return ink.Point{X: -heading.Y, Y: heading.X} }

// framed places points that are given as along, aside, along, aside.
func framed(origin, along, aside ink.Point, xy ...float64) (line []ink.Point) {
	for pair := range slices.Chunk(xy, 2) {
		line = append(line, origin.Plus(along.Times(pair[0])).Plus(aside.Times(pair[1])))
	}
	return line
}

// lattice visits points some way apart over an area, each a little out of its place.
func lattice(area ink.Rect, apart float64, visit func(ink.Point)) {
	for row := 0.0; row*apart*0.87 <= area.Size().Y; row++ {
		for x := area.Min.X + math.Mod(row, 2)*apart/2; x <= area.Max.X; x += apart {
			at := ink.Point{X: x, Y: area.Min.Y + row*apart*0.87}
			visit(at.Plus(ink.Point{X: draw.PointNoise(at, 1) - 0.5, Y: draw.PointNoise(at, 2) - 0.5}.Times(0.7 * apart)))
		}
	}
}
