package grounds

import (
	"math"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/menace"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/symbols"
)

// furniture stands a little off the walls, and is larger under the sky. The referee's map has the traps too.
func (m *siteMap) furniture() (shapes []ink.Shape) {
	for _, room := range m.rooms {
		floor := grid.NewSet(room.Cells...)
		for _, piece := range room.Furniture {
			p := draw.InCell(&shapes, piece.At, max(piece.Wall, adventure.North))
			if p.Size = min(symbols.Grandeur(piece.Kind), 1.3); len(room.Cells) <= 12 {
				p.Size = 0.95
			}
			for _, side := range floor.Walls(piece.At) {
				p.Origin = p.Origin.Minus(draw.Unit(side).Times(p.Size/2 - 0.36))
			}
			symbols.Furniture(p, piece.Kind)
			m.busy = append(m.busy, draw.SquareAt(p.Origin, 0.42*p.Size))
			name := "furniture-" + piece.Kind
			if !m.labels.Has("legend-" + name) {
				name = "furniture-other"
			}
			m.symbol(name, func(p draw.Pen) { symbols.Furniture(p, piece.Kind) })
		}
		if kind, isSet := trapIn(room); isSet && m.audience == forReferee {
			symbols.Trap(draw.InCell(&shapes, room.Trap.At, adventure.North), kind)
			m.busy = append(m.busy, draw.SquareAt(draw.CentreOf(room.Trap.At), 0.45))
			m.symbol(symbols.TrapName(kind), func(p draw.Pen) { symbols.Trap(p, kind) })
		}
	}
	return shapes
}

func trapIn(room adventure.Room) (kind string, isSet bool) {
	switch {
	case room.Trap == nil:
		return "", false
	case menace.HasOddity(&room):
		return "special", true
	}
	return room.Trap.Kind, true
}

// marks returns the floors' names, where each stair leads, and for the referee the areas' numbers.
func (m *siteMap) marks(scale float64) (shapes []ink.Shape, links []ink.Link) {
	small := max(0.6, draw.LeastPoints/scale)
	busy := draw.Clutter{}
	for _, area := range m.busy {
		busy.Cover(area, draw.OverSymbol)
	}
	for _, w := range m.of(adventure.GroundMasonry, adventure.GroundTimber, adventure.GroundTent, adventure.GroundCurtain, adventure.GroundPalisade, adventure.GroundHull) {
		busy.Follow(w.lines(), draw.OverSymbol)
	}
	for _, f := range m.Floors {
		at := ink.Point{X: m.areaOf(f).Centre().X, Y: m.Frame.Max.Y - 1}
		name := ink.Text{Text: f.Name, Face: ink.Italic, Size: max(0.75, small)}.Centred(at)
		shapes = append(shapes, name)
		busy.Cover(name.Bounds(), draw.OverText)
	}
	if m.audience != forReferee {
		return shapes, nil
	}
	for _, room := range m.rooms {
		for _, near := range m.partsOf(room) {
			number := m.number(room, near, max(0.9, small), busy)
			shapes, links = append(shapes, number), append(links, ink.Link{Area: number.Text.Bounds(), To: room.ID})
		}
	}
	for _, l := range m.landings() {
		caption := m.caption(l, small, busy)
		shapes, links = append(shapes, caption), append(links, ink.Link{Area: caption.Text.Bounds(), To: l.to})
	}
	return shapes, links
}

// partsOf returns where an area's number goes: at its label, or in each of its buildings if it has several.
func (m *siteMap) partsOf(room adventure.Room) (middles []ink.Point) {
	for _, w := range m.of(roofed()...) {
		if w.Room == room.ID {
			middles = append(middles, w.box.Centre())
		}
	}
	if len(middles) > 1 {
		return middles
	}
	return []ink.Point{draw.CentreOf(room.Label)}
}

// number is white on black where somebody is, so that the referee sees at a glance who may hear.
func (m *siteMap) number(room adventure.Room, near ink.Point, size float64, busy draw.Clutter) ink.Label {
	floor, text := grid.NewSet(room.Cells...), draw.RoomNumber(room.ID, size)
	area, _ := busy.Clearest(near, ink.Point{X: max(text.Bounds().Size().X+0.3, 1.1*size), Y: 1.1 * size}, func(area ink.Rect) float64 {
		if !floor[draw.CellAt(area.Centre())] {
			return draw.OverText / 2
		}
		return 0
	})
	busy.Cover(area, draw.OverText)
	return plated(text.Centred(area.Centre()), area, len(room.Monsters) > 0)
}

func plated(text ink.Text, area ink.Rect, isOccupied bool) ink.Label {
	plate := fill([][]ink.Point{draw.RoundedBox(area, min(area.Size().X, area.Size().Y)/2)}, ink.White)
	if isOccupied {
		plate.Fill, text.Tone = ink.Black, ink.White
	}
	return ink.Label{Backing: plate, Text: text}
}

// caption says where some stairs lead, on a plate beside them.
func (m *siteMap) caption(l landing, size float64, busy draw.Clutter) ink.Label {
	key := "site-up"
	if l.descends {
		key = "site-down"
	}
	text := ink.Text{Text: m.labels.Say(key, "room", draw.RoomNumber(l.to, size).Text), Face: ink.Italic, Size: size}
	area, _ := busy.Clearest(l.at, text.Bounds().Size().Plus(ink.Point{X: 0.3, Y: 0.1}), func(area ink.Rect) float64 {
		if !m.Frame.Holds(area) {
			return math.Inf(1)
		}
		return 40 * draw.NearestIn(area, l.at).Minus(l.at).Length()
	})
	busy.Cover(area, draw.OverText)
	return draw.OnPlate(text.Centred(area.Centre()), area)
}
