package cartography

import (
	"math"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// marks returns the traps, the rooms' numbers and where each way off the level leads, with links to those rooms. They
// are sized to be read on paper at so many points a square.
func (m *levelMap) marks(scale float64) ([]ink.Shape, []ink.Link) {
	shapes, links := m.captions(max(0.6, 6.5/scale))
	shapes = append(shapes, m.traps...)
	for _, room := range routes.Keyed(*m.plan.Level) {
		number := numberOf(room, max(0.8, 8/scale)).Centred(centreOf(room.Label))
		// One that is wider than its square leans away from a wall.
		for _, side := range []adventure.Direction{adventure.East, adventure.West} {
			if m.plan.roomAt[room.Label.Step(side, 1)] != room {
				number.At = number.At.Minus(unit(side).Times(max(number.Bounds().Size().X/2-0.38, 0)))
			}
		}
		shapes, links = append(shapes, number), append(links, ink.Link{Area: number.Bounds(), To: room.ID})
	}
	return shapes, links
}

func numberOf(room *adventure.Room, size float64) ink.Text {
	id, _ := roomid.Parse(room.ID)
	return ink.Text{Text: strconv.Itoa(id.Number), Face: ink.Display, Size: size}
}

// captions puts each in the nearest place that hides the least.
func (m *levelMap) captions(size float64) (shapes []ink.Shape, links []ink.Link) {
	busy := grid.Set{}
	for _, room := range m.plan.Rooms {
		busy.Add(room.Label, room.Label.Step(adventure.East, 1), room.Label.Step(adventure.West, 1))
		for _, piece := range room.Furniture {
			busy.Add(piece.At)
		}
		if room.Trap != nil {
			busy.Add(room.Trap.At)
		}
	}
	for _, link := range m.plan.links {
		busy.Add(link.Cells...)
	}
	for _, link := range m.plan.links {
		if !link.Kind.Descends() {
			continue
		}
		here, key := link.To, "map-up"
		switch {
		case m.plan.holds[link.From]:
			here, key = link.From, "map-down"
		case link.From == adventure.Outside:
			key = "map-entrance"
		case link.OneWay:
			key = "map-from"
		}
		there := routes.Beyond(link, here)
		id, _ := roomid.Parse(there)
		text := ink.Text{Text: m.labels.Say(key, "level", strconv.Itoa(id.Level), "room", strconv.Itoa(id.Number)), Face: ink.Display, Size: size}
		farEnd, _ := routes.End(link, there)
		text = text.Centred(m.clearSpot(centreOf(farEnd), text.Bounds().Size(), busy))
		plate := text.Bounds().Grown(0.13)
		backing := ink.Path{Lines: [][]ink.Point{plate.Corners()}, Closed: true, Fill: ink.White, Stroke: ink.Black, Width: fine}
		shapes = append(shapes, ink.Label{Text: text, Backing: backing})
		links = append(links, ink.Link{Area: plate, To: there})
		for c := range cellsUnder(plate).Cells {
			busy.Add(c)
		}
	}
	return shapes, links
}

func (m *levelMap) clearSpot(near, size ink.Point, busy grid.Set) ink.Point {
	best, least := near, math.Inf(1)
	for step := range grid.Around(adventure.Cell{}).Grown(14).Cells {
		offset := ink.Point{X: float64(step.X), Y: float64(step.Y)}.Times(0.25)
		centre := near.Plus(offset)
		gap := ink.Point{X: max(math.Abs(offset.X)-size.X/2, 0), Y: max(math.Abs(offset.Y)-size.Y/2, 0)}
		cost := 2*gap.Length() + 0.3*offset.Length()
		plate := ink.Rect{Min: centre.Minus(size.Times(0.5)), Max: centre.Plus(size.Times(0.5))}.Grown(0.25)
		if !m.Frame.Holds(plate) {
			continue
		}
		under := cellsUnder(plate)
		for c := range under.Cells {
			if busy[c] {
				cost += 20
			} else if m.plan.floor[c] {
				cost += 0.4
			}
			if m.plan.floor[c] != m.plan.floor[under.Min] { // it would hide a wall
				cost += 2
			}
		}
		if cost < least {
			best, least = centre, cost
		}
	}
	return best
}

func cellsUnder(area ink.Rect) grid.Box {
	cell := func(p ink.Point) adventure.Cell {
		return adventure.Cell{X: int(math.Floor(p.X)), Y: int(math.Floor(p.Y))}
	}
	return grid.Box{Min: cell(area.Min), Max: cell(area.Max)}
}
