package level

import (
	"math"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/works"
)

// marks returns the traps, the rooms' numbers and where each way off the level leads, with links to those rooms. They
// are sized to be read on paper at so many points a square.
func (m *levelMap) marks(scale float64) ([]ink.Shape, []ink.Link) {
	busy := m.clutter()
	small := max(0.62, draw.LeastPoints/scale)
	if m.audience != forReferee {
		shapes, _ := m.captions(small, busy)
		return append(shapes, m.compass(small, busy)...), nil
	}
	numbers, toRooms := m.numbers(max(0.85, draw.LeastPoints/scale), small, busy)
	arrows, badges := m.joinMechanisms(busy)
	captions, toLevels := m.captions(small, busy)
	return slices.Concat(arrows, numbers, m.traps, badges, captions, m.compass(small, busy)), slices.Concat(toRooms, toLevels)
}

func (m *levelMap) clutter() draw.Clutter {
	busy := draw.Clutter{}
	busy.Follow(m.shores, draw.OverShore)
	busy.Follow(slices.Concat(m.walls, m.hidden, m.partitions), draw.OverWall)
	symbol := func(c adventure.Cell) ink.Rect { return draw.AreaOf(grid.Around(c)).Grown(-0.1) }
	for _, piece := range m.pieces {
		busy.Cover(piece.area.Grown(-0.04), draw.OverSymbol)
	}
	for _, room := range m.plan.worked() {
		for _, work := range room.Works {
			cost := float64(draw.OverWall)
			if works.IsFlat(work.Kind) {
				cost = draw.OverShore / 10
			}
			for _, c := range work.Cells {
				busy.Cover(symbol(c), cost)
			}
		}
	}
	for _, shape := range m.traps {
		if path, ok := shape.(ink.Path); ok {
			busy.Cover(draw.BoundsOf(path.Lines[0]), draw.OverSymbol)
		}
	}
	for _, door := range m.doorways {
		if door.Link.Kind == adventure.Secret {
			busy.Cover(symbol(door.mouth.Facing().Cell), draw.OverText)
		} else {
			busy.Cover(draw.BoundsOf(door.Ends[:]).Grown(0.3), draw.OverSymbol)
		}
	}
	for _, link := range m.plan.links {
		if link.Kind.Descends() {
			busy.Cover(draw.AreaOf(grid.Around(link.Cells...)).Grown(-0.05), draw.OverSymbol)
		}
	}
	return busy
}

// numbers stands each in its room, as near the cell kept for it as it can be and touch nothing. Where the room is
// crowded it tries the smaller size, and failing that goes on a plate.
func (m *levelMap) numbers(size, small float64, busy draw.Clutter) (shapes []ink.Shape, links []ink.Link) {
	for _, room := range routes.Keyed(*m.plan.Level) {
		var number ink.Text
		var area ink.Rect
		var hides float64
		for _, try := range []struct{ size, margin float64 }{{size, 0.3}, {max(small, size*0.85), 0.1}} {
			number = draw.RoomNumber(room.ID, try.size)
			if isOccupied(room) {
				try.margin += 0.3
			}
			figures := ink.Point{X: number.Bounds().Size().X + try.margin, Y: 0.72*try.size + try.margin}
			if area, hides = busy.Clearest(draw.CentreOf(room.Label), figures, m.plan.tollFor(room)); hides == 0 {
				break
			}
		}
		number = number.Centred(area.Centre())
		backing := ink.Path{Lines: [][]ink.Point{draw.RoundedBox(area.Grown(-0.04), 0.22)}, Closed: true, Fill: ink.White}
		if slices.Contains(room.Water, draw.CellAt(area.Centre())) {
			backing.Fill = ink.Pale
		}
		switch {
		case isOccupied(room):
			shapes = append(shapes, occupied(number))
			busy.Cover(number.Bounds().Grown(0.26), draw.OverText)
		case hides > 3*draw.OverWall:
			shapes = append(shapes, draw.OnPlate(number, area.Grown(0.05)))
		default: // clear away the grid and the pebbles
			shapes = append(shapes, ink.Label{Backing: backing, Text: number})
		}
		busy.Cover(number.Bounds().Grown(0.1), draw.OverText)
		links = append(links, ink.Link{Area: number.Bounds(), To: room.ID})
	}
	return shapes, links
}

func isOccupied(room *adventure.Room) bool {
	return len(room.Monsters) > 0 && room.State != adventure.Cleared
}

// occupied rings a room's number. White on black is kept for a small map's own rooms.
func occupied(number ink.Text) ink.Shape {
	height := 0.72*number.Size + 0.52
	middle := ink.Point{X: number.Bounds().Centre().X, Y: number.At.Y - 0.35*number.Size}
	plate := draw.RectAt(middle, ink.Point{X: max(number.Bounds().Size().X+0.48, height), Y: height})
	return ink.Label{Text: number, Backing: ink.Path{Lines: [][]ink.Point{draw.RoundedBox(plate, height/2)}, Closed: true, Fill: ink.Pale, Stroke: ink.Black, Width: 0.11}}
}

// tollFor keeps a number in its own room.
func (p *plan) tollFor(room *adventure.Room) func(ink.Rect) float64 {
	return func(area ink.Rect) float64 {
		if p.roomAt[draw.CellAt(area.Centre())] != room {
			return draw.OverText / 2
		}
		return 0
	}
}

// captions puts each in the nearest place that hides the least, with a line to its stairs.
func (m *levelMap) captions(size float64, busy draw.Clutter) (shapes []ink.Shape, links []ink.Link) {
	var leaders []ink.Shape
	for _, link := range m.plan.links {
		if !link.Kind.Descends() {
			continue
		}
		words, there := m.caption(link)
		farEnd, _ := routes.End(link, there)
		text, target := ink.Text{Text: words, Face: ink.Bold, Size: size}, draw.CentreOf(farEnd)
		area, _ := busy.Clearest(target, text.Bounds().Size().Plus(ink.Point{X: 0.7, Y: 0.44}), func(area ink.Rect) float64 {
			if !m.Frame.Holds(area) {
				return math.Inf(1)
			}
			toll := 2 * draw.NearestIn(area, target).Minus(target).Length()
			if room := m.plan.roomAt[draw.CellAt(area.Centre())]; room != nil && room.ID != link.From && room.ID != link.To {
				toll += 12
			}
			return toll
		})
		plate := area.Grown(-0.1)
		text = text.Centred(plate.Centre().Minus(ink.Point{Y: 0.04 * size}))
		if gap := draw.NearestIn(plate, target).Minus(target); gap.Length() > 0.85 {
			line := [][]ink.Point{{target.Plus(gap.Times(0.48 / gap.Length())), target.Plus(gap)}}
			leaders = append(leaders, ink.Path{Lines: line, Stroke: ink.White, Width: 0.2}, ink.Path{Lines: line, Stroke: ink.Black, Width: draw.Medium})
		}
		shapes, links = append(shapes, draw.OnPlate(text, plate)), append(links, ink.Link{Area: plate, To: there})
		busy.Cover(plate, draw.OverText)
	}
	return append(leaders, shapes...), links
}

// caption says where a way off the level leads, and returns that room.
func (m *levelMap) caption(link *adventure.Link) (words, there string) {
	there, key := link.From, "map-up"
	switch {
	case link.To == "":
		return m.labels.Say("map-down-players"), ""
	case m.plan.holds[link.From]:
		there, key = link.To, "map-down"
	case link.From == adventure.Outside:
		return m.labels.Say("map-entrance"), there
	case link.OneWay:
		key = "map-from"
	}
	if m.audience != forReferee {
		return m.labels.Say(key + "-players"), there
	}
	id, _ := roomid.Parse(there)
	return m.labels.Say(key, "level", strconv.Itoa(id.Level), "room", strconv.Itoa(id.Number)), there
}
