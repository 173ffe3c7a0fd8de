package level

import (
	"math"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/symbols"
)

// joinMechanisms sets a badge in each room of a mechanism, and draws an arrow from where it is worked to where that
// tells. The arrows go under the lettering, and the badges over it.
func (m *levelMap) joinMechanisms(busy draw.Clutter) (arrows, badges []ink.Shape) {
	for _, rooms := range m.mechanisms {
		var ends []ink.Point
		for _, room := range rooms {
			area, _ := busy.Clearest(draw.CentreOf(room.Label), ink.Point{X: 0.8, Y: 0.8}, m.plan.tollFor(room))
			busy.Cover(area, draw.OverText)
			symbols.Mechanism(draw.Upright(&badges, area.Centre(), 1))
			ends = append(ends, area.Centre())
		}
		for _, from := range ends[:len(ends)-1] {
			arrows = append(arrows, arrow(clearestBow(from, ends[len(ends)-1], busy))...)
		}
	}
	return arrows, badges
}

// mechanismsOn returns the rooms of each mechanism that is wholly on a plan.
func mechanismsOn(p *plan, all []adventure.Mechanism) (found [][]*adventure.Room) {
	keyed := routes.Keyed(*p.Level)
	for _, mechanism := range all {
		var rooms []*adventure.Room
		for _, id := range mechanism.Rooms {
			rooms = append(rooms, routes.Where(keyed, func(room *adventure.Room) bool { return room.ID == id })...)
		}
		if len(rooms) > 1 && len(rooms) == len(mechanism.Rooms) {
			found = append(found, rooms)
		}
	}
	return found
}

// clearestBow returns the curve from one badge to another that crosses the least, stopping short of both.
func clearestBow(from, to ink.Point, busy draw.Clutter) (best []ink.Point) {
	least, length := math.Inf(1), to.Minus(from).Length()
	for _, bend := range []float64{0.1, -0.1, 0.2, -0.2, 0.3, -0.3} {
		var bow []ink.Point
		cost := 0.0
		for along := 0.5; along < length-0.45; along += 0.25 {
			t := along / length
			at := from.Plus(to.Minus(from).Times(t)).Plus(draw.LeftOf(from, to).Times(4 * t * (1 - t) * bend * min(length, 10)))
			bow, cost = append(bow, at), cost+min(busy.Under(draw.SquareAt(at, 0.05), 20), 20)+math.Abs(bend)
		}
		if cost < least {
			best, least = bow, cost
		}
	}
	return best
}

func arrow(line []ink.Point) []ink.Shape {
	if len(line) < 3 {
		return nil
	}
	tip, neck := line[len(line)-1], line[len(line)-3]
	barb := draw.LeftOf(neck, tip).Times(0.19)
	shaft := [][]ink.Point{line[:len(line)-1]}
	return []ink.Shape{
		ink.Path{Lines: shaft, Stroke: ink.White, Width: 0.26, Round: true},
		ink.Path{Lines: shaft, Stroke: ink.Black, Width: 0.075, Dash: []float64{0.26, 0.16}},
		ink.Path{Lines: [][]ink.Point{{tip, neck.Plus(barb), neck.Minus(barb)}}, Closed: true, Fill: ink.Black},
	}
}
