package cartography

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// inset draws a plain map of some rooms and what lies around them, to fill a box on a page. Its units are points.
func (m *levelMap) inset(rooms []string, box ink.Rect) ([]ink.Shape, []ink.Link) {
	const numberSize, largestScale = 8, 11
	keyed := routes.Keyed(*m.plan.Level)
	shown := routes.Where(keyed, func(room *adventure.Room) bool { return slices.Contains(rooms, room.ID) })
	var cells []adventure.Cell
	for _, room := range shown {
		cells = append(cells, room.Cells...)
	}
	wanted := areaOf(grid.Around(cells...)).Grown(1.5)
	scale := min(box.Size().X/wanted.Size().X, box.Size().Y/wanted.Size().Y, largestScale)
	half := box.Size().Times(0.5 / scale)
	window := ink.Rect{Min: wanted.Centre().Minus(half), Max: wanted.Centre().Plus(half)}

	shapes := []ink.Shape{
		ink.Path{Lines: [][]ink.Point{window.Corners()}, Closed: true, Fill: ink.Faint},
		ink.Path{Lines: m.walls, Closed: true, Fill: ink.White},
		ink.Path{Lines: m.walls, Closed: true, Stroke: ink.Black, Width: max(heavy, 0.7/scale), Round: true},
	}
	shapes = slices.Concat(shapes, m.seals, slices.DeleteFunc(slices.Clone(m.doors), isLetter), m.flights)
	view := ink.Cropped(shapes, window)
	view.Scale, view.Offset = scale, box.Min.Minus(window.Min.Times(scale))
	page := []ink.Shape{view, ink.Path{Lines: [][]ink.Point{box.Corners()}, Closed: true, Stroke: ink.Mid, Width: 0.5}}

	// The page's own rooms are numbered first, white on black, and then their neighbours wherever there is space.
	var links []ink.Link
	for i, room := range slices.Concat(shown, keyed) {
		centre := areaOf(grid.Around(room.Cells...)).Centre().Times(scale).Plus(view.Offset)
		number := numberOf(room, numberSize).Centred(centre)
		radius := max(6, number.Bounds().Size().X/2+1.5)
		plate := ink.Rect{Min: centre, Max: centre}.Grown(radius - 0.5)
		if !box.Holds(plate) || slices.ContainsFunc(links, func(link ink.Link) bool { return link.Area.Overlaps(plate) }) {
			continue
		}
		if number.Tone = ink.Dark; i < len(shown) {
			disc := arc(centre, radius, 0, 2*math.Pi, 24)
			page, number.Tone = append(page, ink.Path{Lines: [][]ink.Point{disc}, Closed: true, Fill: ink.Black}), ink.White
		}
		page, links = append(page, number), append(links, ink.Link{Area: plate, To: room.ID})
	}
	return page, links
}

// isLetter is true of what is too small to read in an inset.
func isLetter(shape ink.Shape) bool {
	_, letter := shape.(ink.Text)
	return letter
}
