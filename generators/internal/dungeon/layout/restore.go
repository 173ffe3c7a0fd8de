package layout

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/routes"
)

// restore makes a floor again from a finished level, moved back by shift, so that ways down can be fitted to it.
func restore(plan *routes.Map, level *adventure.Level, shift cell, t terms) *floor {
	local := func(cells ...cell) []cell { return moved(cells, back(shift)) }
	f := &floor{style: level.Style, extent: grid.Around(local(cell{}, cell{X: level.Width - 1, Y: level.Height - 1})...)}
	f.squares = make([]square, f.extent.Width()*f.extent.Height())
	if !t.cramped {
		f.rooms = roomsPerLoop
	}
	areas := map[string]*area{}
	for i, room := range level.Rooms {
		a := &area{cells: local(room.Cells...), shape: room.Shape, apse: room.Apse, junction: room.Stock == adventure.Junction, id: room.ID}
		a.box = grid.Around(a.cells...)
		a.findPorts()
		f.areas, areas[room.ID] = append(f.areas, a), a
		if t.shunned(&level.Rooms[i]) {
			f.reserved = append(f.reserved, a)
		}
		f.fill(a, a)
	}
	for _, a := range f.areas { // on the referee's map, one room's box may cover another's floor
		for _, c := range a.cells {
			f.squares[f.extent.Index(c)] = square{area: a, floor: true}
		}
	}
	for _, link := range slices.Concat(plan.Links, level.LooseEnds) {
		if areas[link.From] == nil && areas[link.To] == nil {
			continue
		}
		p := &passage{from: areas[link.From], to: areas[link.To], cells: local(link.Cells...)}
		f.lay(p, p)
		if link.Kind.Descends() {
			f.flights = append(f.flights, p)
		} else {
			f.passages = append(f.passages, p)
		}
	}
	f.bounds = f.dug()
	clutter := &passage{cells: local(clutterOf(level)...)}
	f.lay(clutter, clutter) // which keeps a square clear around each thing
	for _, c := range clutter.cells {
		if a := f.at(c).area; a != nil && t.cramped {
			f.squares[f.extent.Index(c)] = square{area: a}
		}
	}
	for _, a := range f.areas { // a recess past the edge of what is dug would shift the printed map
		a.ports = slices.DeleteFunc(a.ports, func(p port) bool { return !f.bounds.Has(p.step(2)) || !f.at(p.at).floor })
	}
	return f
}

// clutterOf returns the cells on which a level's map shows something besides floor.
func clutterOf(level *adventure.Level) []cell {
	cells := slices.Concat(level.Stream, level.Chasm)
	for _, room := range level.Rooms {
		cells = append(cells, slices.Concat([]cell{room.Label}, room.Water, room.Covered())...)
		for _, piece := range room.Furniture {
			cells = append(cells, piece.At)
		}
		if room.Trap != nil {
			cells = append(cells, room.Trap.At)
		}
	}
	return cells
}
