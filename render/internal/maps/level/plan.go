package level

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// plan indexes a level's floor. Secret passages are no part of it, so that no wall bends for one.
type plan struct {
	*adventure.Level
	links  []*adventure.Link
	cells  []adventure.Cell
	floor  grid.Set
	roomAt map[adventure.Cell]*adventure.Room
	wayAt  map[adventure.Cell]*adventure.Link // outside the rooms
	holds  map[string]bool                    // room ids
	joins  map[draw.Edge]bool                 // where a way opens into a room, seen from both sides
	open   map[[2]string]bool                 // rooms of the referee's drawing that have only an open square between them
	pinned map[ink.Point]bool                 // corners of the grid that a wall must pass through
}

func newPlan(level *adventure.Level, links []adventure.Link) *plan {
	p := &plan{
		Level: level, floor: grid.Set{}, roomAt: map[adventure.Cell]*adventure.Room{}, wayAt: map[adventure.Cell]*adventure.Link{},
		holds: map[string]bool{}, joins: map[draw.Edge]bool{}, open: map[[2]string]bool{}, pinned: map[ink.Point]bool{},
	}
	for i, room := range p.Rooms {
		p.holds[room.ID] = true
		for _, c := range room.Cells {
			p.dig(c)
			p.roomAt[c] = &p.Rooms[i]
		}
	}
	if level.LooseEnds != nil {
		links = slices.Concat(links, level.LooseEnds)
	}
	for i := range links {
		link := &links[i]
		if !p.holds[link.From] && !p.holds[link.To] {
			continue
		}
		if p.links = append(p.links, link); link.Kind == adventure.Secret {
			continue
		}
		for _, c := range link.Cells {
			if p.dig(c) {
				p.wayAt[c] = link
			}
		}
		if level.Imported && isGap(link) && len(link.Cells) == 1 {
			p.open[[2]string{link.From, link.To}], p.open[[2]string{link.To, link.From}] = true, true
		}
		for _, mouth := range p.mouths(link) {
			p.joins[mouth], p.joins[mouth.Facing()] = true, true
		}
	}
	return p
}

// dig makes a cell floor, and reports whether it was rock.
func (p *plan) dig(c adventure.Cell) bool {
	if p.floor[c] {
		return false
	}
	p.cells, p.floor[c] = append(p.cells, c), true
	return true
}

// mouths returns the edges of this level's rooms that a way passes through.
func (p *plan) mouths(link *adventure.Link) []draw.Edge {
	var mouths []draw.Edge
	if p.holds[link.From] && link.FromSide != 0 {
		mouths = append(mouths, draw.Edge{Cell: link.Cells[0].Step(link.FromSide, -1), Side: link.FromSide})
	}
	if p.holds[link.To] && link.ToSide != 0 {
		mouths = append(mouths, draw.Edge{Cell: link.Cells[len(link.Cells)-1].Step(link.ToSide, -1), Side: link.ToSide})
	}
	return mouths
}

// isWalled reports whether an edge has rock beyond it, or floor that it does not open onto.
func (p *plan) isWalled(e draw.Edge) bool {
	beyond := e.Facing().Cell
	return !p.floor[beyond] || !p.joins[e] && (p.roomAt[e.Cell] != p.roomAt[beyond] || p.wayAt[e.Cell] != p.wayAt[beyond]) && !p.runTogether(e.Cell, beyond)
}

func isGap(link *adventure.Link) bool { return link.Kind == adventure.Open && link.Form == "" }

// runTogether reports whether two cells are parts of one wide opening, which only the referee's own map has.
func (p *plan) runTogether(a, b adventure.Cell) bool {
	if !p.Imported {
		return false
	}
	for _, one := range p.sidesAt(a) {
		for _, other := range p.sidesAt(b) {
			if one == other || p.open[[2]string{one, other}] {
				return true
			}
		}
	}
	return false
}

// sidesAt returns the room that a cell is in, or the two that it is a gap between.
func (p *plan) sidesAt(c adventure.Cell) []string {
	if room := p.roomAt[c]; room != nil {
		return []string{room.ID}
	}
	if link := p.wayAt[c]; link != nil && isGap(link) {
		return []string{link.From, link.To}
	}
	return nil
}

// partitions returns the walls between rooms or passages that have no rock between them, and pins their ends.
func (p *plan) partitions() [][]ink.Point {
	var lines [][]ink.Point
	for _, c := range p.cells {
		for _, e := range []draw.Edge{{Cell: c, Side: adventure.East}, {Cell: c, Side: adventure.South}} {
			if p.floor[e.Facing().Cell] && p.isWalled(e) {
				lines = append(lines, []ink.Point{e.At(-0.5, 0), e.At(0.5, 0)})
				p.pin(e)
			}
		}
	}
	return lines
}

func (p *plan) pin(e draw.Edge) { p.pinned[e.At(-0.5, 0)], p.pinned[e.At(0.5, 0)] = true, true }

// isNatural reports whether a cell's walls are a cave's.
func (p *plan) isNatural(c adventure.Cell) bool {
	return p.Style == adventure.Caves || p.roomAt[c] != nil && p.roomAt[c].Shape == adventure.Cave
}

// bounds is round the floor and the secret passages.
func (p *plan) bounds() ink.Rect {
	if len(p.cells) == 0 {
		return ink.Rect{Max: ink.Point{X: 1, Y: 1}}
	}
	box := grid.Around(p.cells...)
	for _, link := range p.links {
		box = box.Union(grid.Around(link.Cells...))
	}
	return draw.AreaOf(box)
}
