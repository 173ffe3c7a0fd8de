package level

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// inset draws a plain map of some rooms and what lies around them, to fill a box on a page. Its units are points.
func (m *levelMap) inset(rock ink.Tone, rooms []string, box ink.Rect) ([]ink.Shape, []ink.Link) {
	const largestScale, leastForDoors, leastForFurniture = 12, 3, 7
	keyed := routes.Keyed(*m.plan.Level)
	shown := routes.Where(keyed, func(room *adventure.Room) bool { return slices.Contains(rooms, room.ID) })
	wanted := m.Frame
	if len(shown) > 0 {
		var cells []adventure.Cell
		for _, room := range shown {
			cells = append(cells, room.Cells...)
		}
		wanted = draw.AreaOf(grid.Around(cells...)).Grown(1.2)
	}
	scale := min(box.Size().X/wanted.Size().X, box.Size().Y/wanted.Size().Y, largestScale)
	window := draw.WindowOn(wanted.Centre(), box.Size().Times(1/scale), m.Frame) // which slides back, rather than show bare rock

	weight := max(draw.Heavy, 0.6/scale)
	walls := ink.CroppedLines(m.walls, window.Grown(2))
	under := draw.Coarsened(walls, 0.4*weight)
	shapes := append([]ink.Shape{draw.FillRect(window, rock)}, m.secretFloors()...)
	shapes = append(shapes, ink.Path{Lines: under, Closed: true, Fill: ink.White, Freehand: true})
	if wet := ink.Cropped(m.wet, window).Shapes; len(wet) > 0 {
		shapes = append(shapes, ink.Group{Clip: under, Shapes: wet})
	}
	shapes = slices.Concat(shapes, m.flights, []ink.Shape{
		draw.WallLine(draw.Coarsened(walls, 0.2*weight), weight), ink.Path{Lines: m.partitions, Stroke: ink.Black, Width: weight},
	})
	if scale >= leastForDoors {
		shapes = append(shapes, m.doors...)
	}
	if scale >= leastForFurniture {
		for _, piece := range m.pieces {
			if slices.Contains(rooms, piece.room) { // the others are left bare, so that the page's own stand out
				shapes = append(shapes, piece.shapes...)
			}
		}
		for i, room := range m.trapped {
			if room.Stock == adventure.Junction || slices.Contains(rooms, room.ID) {
				shapes = append(shapes, m.traps[i])
			}
		}
	}
	view := ink.Cropped(shapes, window)
	view.Scale, view.Offset = scale, box.Min.Minus(window.Min.Times(scale))
	numbers, links := numberInset(shown, keyed, scale >= leastForFurniture, view, box)
	return slices.Concat([]ink.Shape{view, ink.Path{Lines: [][]ink.Point{box.Corners()}, Closed: true, Stroke: ink.Black, Width: 0.5}}, numbers), links
}

// middleOf is where a number goes in a room that is drawn bare.
func middleOf(room *adventure.Room) ink.Point {
	if middle := draw.AreaOf(grid.Around(room.Cells...)).Centre(); room.Shape != adventure.Cave && slices.Contains(room.Cells, draw.CellAt(middle)) {
		return middle
	}
	return draw.CentreOf(room.Label)
}

// numberInset numbers the page's own rooms, white on black, moving a number aside on a line where they crowd. Their
// neighbours are numbered wherever there is space.
func numberInset(shown, keyed []*adventure.Room, furnished bool, view ink.Group, box ink.Rect) ([]ink.Shape, []ink.Link) {
	const pointsPerNudge = 5
	var leaders, numbers []ink.Shape
	var links []ink.Link
	for i, room := range slices.Concat(shown, keyed) {
		own, moves := i < len(shown), draw.Nudges()
		if !own {
			if slices.Contains(shown, room) {
				continue
			}
			moves = moves[:1]
		}
		at := middleOf(room)
		if own && furnished {
			at = draw.CentreOf(room.Label)
		}
		centre, number := at.Times(view.Scale).Plus(view.Offset), draw.RoomNumber(room.ID, draw.LeastPoints)
		size := ink.Point{X: max(number.Bounds().Size().X+3, 9.5), Y: 9.5}
		found := slices.IndexFunc(moves, func(move ink.Point) bool {
			plate := draw.RectAt(centre.Plus(move.Times(pointsPerNudge)), size).Grown(0.3)
			return box.Holds(plate) && !slices.ContainsFunc(links, func(link ink.Link) bool { return link.Area.Overlaps(plate) })
		})
		if found < 0 {
			continue
		}
		plate := draw.RectAt(centre.Plus(moves[found].Times(pointsPerNudge)), size)
		if !plate.Holds(ink.Rect{Min: centre, Max: centre}) {
			leaders = append(leaders, ink.Path{Lines: [][]ink.Point{{centre, plate.Centre()}}, Stroke: ink.Black, Width: 0.8, Round: true})
		}
		number.Tone = ink.White
		backing := ink.Path{Lines: [][]ink.Point{draw.RoundedBox(plate, 4)}, Closed: true, Fill: ink.Black}
		if !own { // backed too, or rails and water would run through it, but more closely, to spare a small room's walls
			number.Tone = ink.Dark
			backing.Lines, backing.Fill = [][]ink.Point{draw.RoundedBox(plate.Grown(-1.2), 2)}, ink.White
		}
		numbers = append(numbers, backing)
		numbers, links = append(numbers, number.Centred(plate.Centre())), append(links, ink.Link{Area: plate, To: room.ID})
	}
	return append(leaders, numbers...), links
}
