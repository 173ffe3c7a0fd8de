package level

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/menace"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/symbols"
)

// drawTraps stands each in its cell, but leaning away from a large piece of furniture beside it.
func (m *levelMap) drawTraps() {
	for i, room := range m.plan.Rooms {
		if room.Trap == nil || m.audience != forReferee {
			continue
		}
		p := draw.InCell(&m.traps, room.Trap.At, adventure.North)
		for _, piece := range m.pieces {
			if gap := p.Origin.Minus(draw.NearestIn(piece.area, p.Origin)); gap.Length() > 0.1 && gap.Length() < 0.48 {
				p.Origin = p.Origin.Plus(gap.Times(0.48/gap.Length() - 1))
			}
		}
		kind := room.Trap.Kind
		if menace.HasOddity(&room) {
			kind = "special"
		}
		symbols.Trap(p, kind)
		for len(m.trapped) < len(m.traps) {
			m.trapped = append(m.trapped, &m.plan.Rooms[i])
		}
		m.uses(symbols.TrapName(kind))
	}
}
