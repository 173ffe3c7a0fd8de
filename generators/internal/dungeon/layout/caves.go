package layout

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/grid"
)

// longestTunnel keeps caves close enough together to read as one system.
const longestTunnel = 14

// digCaves sets lumpy chambers near one another and lets tunnels find their way between them through soft rock.
func digCaves(roll *dice.Stream, o order) (*floor, bool) {
	f, rooms := o.newFloor(roll, 46), o.rooms
	f.patience = 30
	// Each is shaped ahead: rolled afresh at every failure, only small caves would ever fit.
	shapes := make([][]cell, rooms+1)
	for i := range shapes {
		shapes[i] = cavern(roll, []int{4, 2, 1, 0, 3, 1, 2, 1, 1}[i%9])
	}
	if o.structure == nil && o.shaft == nil {
		f.addCave(shapes[0], cell{})
	} else if !f.found(o) {
		return f, false
	}
	extend := func() bool {
		from := dice.Pick(roll, f.areas)
		near := from.box.Grown(6)
		a := f.addCave(shapes[f.rooms], cell{X: roll.Between(near.Min.X, near.Max.X), Y: roll.Between(near.Min.Y, near.Max.Y)})
		return a != nil && f.tunnel(from, a)
	}
	return f, f.growTo(rooms, extend) && f.closeLoops(f.tunnelLoops())
}

// addCave digs a shape with its origin on a cell, or returns nil if it does not fit.
func (f *floor) addCave(shape []cell, at cell) *area {
	gap := 1 + f.rooms%2
	for _, c := range shape {
		if c = (cell{X: c.X + at.X, Y: c.Y + at.Y}); f.rooms > 0 && (!f.inBounds(grid.Box{Min: c, Max: c}) || !f.allRock(grid.Around(c).Grown(gap))) {
			return nil
		}
	}
	a := &area{shape: adventure.Cave, cells: moved(shape, at)}
	a.box = grid.Around(a.cells...)
	a.findPorts()
	f.addArea(a)
	return a
}

// cavern overlaps discs in a ragged chain, the first of them on the origin.
func cavern(roll *dice.Stream, size int) []cell {
	covered := grid.Set{}
	var at cell
	for range size + 1 {
		// In half squares, so that a disc may be centred on a cell, an edge or a corner.
		radius, offX, offY := roll.Between(3, 3+(size+1)/2), roll.Below(2), roll.Below(2)
		for c := range grid.Around(at).Grown(3).Cells {
			if dx, dy := 2*(c.X-at.X)-offX, 2*(c.Y-at.Y)-offY; dx*dx+dy*dy <= radius*radius+1 {
				covered.Add(c)
			}
		}
		at = at.Step(anySide(roll), min(size, 2)).Step(anySide(roll), 1)
	}
	return joined(covered, cell{}, true)
}

// joined returns the covered cells that can be walked to from one of them, and if asked the cracks one square wide
// between them, whose walls would be too thin to draw.
func joined(covered grid.Set, start cell, cracks bool) []cell {
	cells, reached := []cell{start}, grid.NewSet(start)
	for i := 0; i < len(cells); i++ {
		for _, d := range grid.Directions() {
			c := cells[i]
			if next := c.Step(d, 1); !reached[next] && (covered[next] || cracks && covered[c] && covered[c.Step(d, 2)]) {
				cells, reached[next] = append(cells, next), true
			}
		}
	}
	return cells
}

// tunnel digs the easiest way between two caves.
func (f *floor) tunnel(from, to *area) bool {
	starts, ends := f.mouths(from), f.mouths(to)
	var outside []cell
	for _, p := range starts {
		outside = append(outside, p.step(1))
	}
	mouthAt := func(ports []port, c cell) int {
		return slices.IndexFunc(ports, func(p port) bool { return p.step(1) == c })
	}
	grain := f.roll.Below(1 << 16)
	path := easiestPath(from.box.Union(to.box).Grown(3), outside,
		func(c cell) bool { return mouthAt(ends, c) >= 0 },
		func(c cell) int {
			if f.bounds.Has(c) && f.allRock(grid.Around(c).Grown(1)) || mouthAt(ends, c) >= 0 {
				return hardness(c, grain)
			}
			return blocked
		})
	if len(path) < 3 || len(path) > longestTunnel {
		return false
	}
	f.join(starts[mouthAt(starts, path[0])], ends[mouthAt(ends, path[len(path)-1])], path)
	return true
}

// mouths returns the ports that a tunnel could leave by, at most one to a side.
func (f *floor) mouths(a *area) []port {
	var free []port
	for _, p := range dice.Shuffled(f.roll, a.ports) {
		taken := slices.ContainsFunc(free, func(q port) bool { return q.side == p.side })
		if !taken && f.rockAcross(p.step(1), p.side) && f.rockAcross(p.step(2), p.side) {
			free = append(free, p)
		}
	}
	return free
}

func (f *floor) tunnelLoops() []loop {
	var loops []loop
	for i, a := range f.areas {
		for _, b := range f.areas[:i] {
			if distance := grid.Distance(a.box.Centre(), b.box.Centre()); distance <= longestTunnel+4 {
				loops = append(loops, loop{a, b, distance + f.roll.Below(6), func() bool { return f.tunnel(a, b) }})
			}
		}
	}
	return loops
}

// cross runs a stream or a chasm from one side of a cave level to the other. It cuts through chambers, and keeps clear
// of tunnels and stairs so that it never bars the way without the key saying so.
func (f *floor) cross() {
	box := f.dug()
	third := box.Height() / 3
	start := cell{X: box.Min.X, Y: f.roll.Between(box.Min.Y+third, box.Max.Y-third)}
	grain := f.roll.Below(1 << 16)
	course := easiestPath(box, []cell{start},
		func(c cell) bool { return c.X == box.Max.X },
		func(c cell) int {
			cost := 4 + hardness(c, grain)
			for near := range grid.Around(c).Grown(1).Cells {
				if f.at(near).passage != nil {
					return blocked
				}
				if f.at(near).floor != f.at(c).floor {
					cost += 2 // so that it meets walls squarely and does not graze them
				}
			}
			if a := f.at(c).area; a != nil && (len(a.cells) < 16 || a.structure != nil) {
				return blocked
			} else if a == nil {
				cost += 14
			}
			return cost
		})
	switch {
	case !slices.ContainsFunc(course, func(c cell) bool { return f.at(c).floor }):
	case f.roll.Chance(3, 5):
		f.stream = course
	default:
		f.chasm = course
	}
}
