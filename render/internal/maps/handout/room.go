package handout

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// roomHandout sketches the way from a stair to a room, to fill a scrap.
func roomHandout(ways *routes.Map, to string, l *labels.Labels) (drawing, lettering []ink.Shape) {
	route := routeTo(ways, to)
	p := newRoughPlan(ways, route)
	trail := route.trail(ways)

	// The title and the compass have a band at the top and one at the side.
	space, wanted := scrapArea().Grown(-scrapMargin), draw.AreaOf(grid.Around(p.cells...)).Grown(0.8)
	head := ink.Rect{Min: space.Min, Max: ink.Point{X: space.Max.X, Y: space.Min.Y + 3}}
	space.Min.Y, space.Max.X = head.Max.Y, space.Max.X-4.2
	scale := min(space.Size().X/wanted.Size().X, space.Size().Y/wanted.Size().Y, 1.8)
	offset := space.Centre().Minus(wanted.Centre().Times(scale))
	offset.X += min((space.Size().X-wanted.Size().X*scale)/2, 2.1)

	rings, walls := p.walls()
	if ways.Level(to).Style == adventure.Caves {
		for i, ring := range rings {
			rings[i] = draw.Smooth(ring, true)
		}
		for i, wall := range walls {
			walls[i] = draw.Rounded(wall)
		}
	}
	dots, _ := trailMark(paced(trail), min(1/scale, 1.4))
	shapes := slices.Concat([]ink.Shape{
		ink.Path{Lines: shading(walls), Stroke: draw.Blend(draw.Sepia, draw.Sand, 0.45), Width: 0.045 / scale},
		ink.Path{Lines: rings, Closed: true, Fill: draw.Blend(parchment, ink.White, 0.45)},
		ink.Path{Lines: walls, Stroke: draw.Sepia, Width: min(0.14/scale, 0.25), Round: true},
		ink.Path{Lines: p.treads, Stroke: draw.Sepia, Width: min(0.07/scale, 0.14), Round: true},
		dots,
		ink.Path{Lines: p.doors, Closed: true, Fill: parchment, Stroke: draw.Sepia, Width: min(0.08/scale, 0.14)},
	}, spotMark(trail[len(trail)-1], min(max(1.5, 1.2/scale), 1.9/scale)))

	depth := ways.LevelIndex(to) + 1
	level := l.Count("handout-level", depth)
	if key := "handout-level-" + strconv.Itoa(depth); l.Has(key) {
		level = l.Say(key)
	}
	for i, text := range []string{labels.Capital(ways.Name), level} {
		size := min([]float64{1.5, 1.1}[i], head.Size().X/max(ink.Italic.Width(text, 1), 1))
		lettering = append(lettering, ink.Text{Text: text, Face: ink.Italic, Size: size, Tone: draw.Sepia}.Centred(ink.Point{X: head.Centre().X, Y: head.Min.Y + 0.7 + 1.5*float64(i)}))
	}
	rose := draw.CompassRose(ink.Point{X: space.Max.X + 2.1, Y: space.Max.Y - 2.1}, 2, l.Say("compass-north"), 1)
	return []ink.Shape{ink.Group{Offset: offset, Scale: scale, Shapes: shapes}}, append(lettering, inOneInk(rose, 1)...)
}

// leaving returns a link's cells from a room's end of it.
func leaving(link *adventure.Link, room string) []adventure.Cell {
	cells := slices.Clone(link.Cells)
	if link.To == room {
		slices.Reverse(cells)
	}
	return cells
}

// trail returns the points that the way passes, the last of them the X.
func (r treasureRoute) trail(ways *routes.Map) (points []ink.Point) {
	if r.start != nil {
		cell, _ := routes.End(r.start, r.rooms[0])
		points = append(points, draw.CentreOf(cell))
	}
	for i, id := range r.rooms {
		cells := ways.Room(id).Cells
		middle := draw.AreaOf(grid.Around(cells...)).Centre()
		if !slices.Contains(cells, adventure.Cell{X: int(middle.X), Y: int(middle.Y)}) {
			middle = draw.CentreOf(slices.MinFunc(cells, func(a, b adventure.Cell) int {
				return cmp.Compare(draw.CentreOf(a).Minus(middle).Length(), draw.CentreOf(b).Minus(middle).Length())
			}))
		}
		if points = append(points, middle); i == len(r.links) {
			break
		}
		first, out := routes.End(r.links[i], id)
		last, in := routes.End(r.links[i], r.rooms[i+1])
		for _, cell := range slices.Concat([]adventure.Cell{first.Step(out, -1)}, leaving(r.links[i], id), []adventure.Cell{last.Step(in, -1)}) {
			points = append(points, draw.CentreOf(cell))
		}
	}
	if r.secret != nil {
		cell, side := routes.End(r.secret, r.rooms[len(r.rooms)-1])
		points = append(points, draw.CentreOf(cell).Plus(draw.CentreOf(cell.Step(side, -1))).Times(0.5))
	}
	return points
}

// paced adds points to a line's long stretches, so that rounding it does not cut through walls.
func paced(line []ink.Point) []ink.Point {
	steps := line[:1:1]
	for i, to := range line[1:] {
		count := math.Ceil(to.Minus(line[i]).Length() / 2.5)
		for n := 1.0; n <= count; n++ {
			steps = append(steps, line[i].Plus(to.Minus(line[i]).Times(n/count)))
		}
	}
	return steps
}
