package layout

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
)

// chamber is the design of a built room, as seen on entering it. Its width is odd, so that the door is centred.
type chamber struct {
	width, depth int
	shape        adventure.Shape
	arms         int // the width of a cross's arms; 0 if it is no cross
	niches       bool
	junction     bool
	structure    *Structure // that it is, if any
	rows         [][]rune   // of that structure's drawing
}

func junction() chamber { return chamber{width: 1, depth: 1, junction: true} }

// build lays the design out from the cell just inside its door.
func (c chamber) build(threshold cell, heading direction) *area {
	half, right := c.width/2, heading.Turn(1)
	a := &area{
		box:   grid.Around(threshold.Step(right, -half), threshold.Step(right, half).Step(heading, c.depth-1)),
		shape: c.shape, niches: c.niches, junction: c.junction, structure: c.structure, cells: make([]cell, 0, c.depth*(2*half+1)),
	}
	if c.shape == adventure.Apsed {
		a.apse = heading
	}
	for ahead := range c.depth {
		for across := -half; across <= half; across++ {
			if !c.covers(across, ahead) {
				continue
			}
			at := threshold.Step(heading, ahead).Step(right, across)
			if a.cells = append(a.cells, at); c.structure != nil {
				c.erect(a, at, across, ahead, heading)
			}
		}
	}
	return a
}

func (c chamber) covers(across, ahead int) bool {
	beyondCentre := ahead - (c.depth - 1 - c.width/2) // of the circle that rounds the far end
	switch {
	case c.structure != nil && c.signAt(across, ahead) == rockSign:
		return false
	case c.arms > 0:
		return grid.Abs(across) <= c.arms/2 || grid.Abs(ahead-c.depth/2) <= c.arms/2
	case c.shape == adventure.Square, c.shape == adventure.Apsed && beyondCentre <= 0:
		return true
	}
	return 4*(across*across+beyondCentre*beyondCentre) < c.width*c.width-1 // a cell that the wall would halve is left out
}

// findPorts lists where the area's walls can take a door: on its outermost cells, clear of corners and curves.
func (a *area) findPorts() {
	if a.structure != nil {
		a.findDrawnPorts()
		return
	}
	plain := a.shape == adventure.Square && len(a.cells) == a.box.Width()*a.box.Height()
	for _, side := range grid.Directions() {
		length := a.sideLength(side)
		for _, c := range a.cells {
			if a.box.Has(c.Step(side, 1)) {
				continue
			}
			offCentre := a.offCentre(c, side)
			clearOfCorner := offCentre < length-1 || length < 3
			if side != a.apse && (a.shape == adventure.Cave || plain && clearOfCorner || offCentre == 0) {
				a.ports = append(a.ports, port{a, c, side, offCentre})
			}
		}
	}
}

// offCentre is how far a cell is from the middle of a side, in half squares.
func (a *area) offCentre(c cell, side direction) int {
	if side == adventure.East || side == adventure.West {
		return grid.Abs(2*c.Y - a.box.Min.Y - a.box.Max.Y)
	}
	return grid.Abs(2*c.X - a.box.Min.X - a.box.Max.X)
}

func (a *area) sideLength(side direction) int {
	if side == adventure.East || side == adventure.West {
		return a.box.Height()
	}
	return a.box.Width()
}

// middle returns the port nearest the middle of a side.
func (a *area) middle(side direction) (port, bool) {
	i := slices.IndexFunc(a.ports, func(p port) bool { return p.side == side && p.offCentre <= 1 })
	if i < 0 {
		return port{}, false
	}
	return a.ports[i], true
}

// start digs the first room of a level.
func (f *floor) start(design chamber, threshold cell, heading direction) *area {
	a := design.build(threshold, heading)
	a.findPorts()
	f.addArea(a)
	return a
}

// attach digs a straight corridor from a port and a room at its end. It returns nil, having dug nothing, if they do
// not fit.
func (f *floor) attach(from port, length int, design chamber) *area {
	var corridor []cell
	for n := 1; n <= length; n++ {
		if !f.rockAcross(from.step(n), from.side) || !f.bounds.Has(from.step(n)) {
			return nil
		}
		corridor = append(corridor, from.step(n))
	}
	a := design.build(from.step(length+1), from.side)
	if !f.inBounds(a.box) || !f.allRock(a.box.Grown(1)) {
		return nil
	}
	a.findPorts()
	f.addArea(a)
	f.join(from, port{area: a, side: from.side.Turn(2)}, corridor)
	return a
}

// attachBeside is attach from the middle of a side.
func (f *floor) attachBeside(a *area, side direction, length int, design chamber) *area {
	from, ok := a.middle(side)
	if !ok {
		return nil
	}
	return f.attach(from, length, design)
}

// attachPair digs the same room on two opposite sides of an area.
func (f *floor) attachPair(a *area, side direction, length int, design chamber) bool {
	from, ok := a.middle(side)
	if !ok {
		return false
	}
	facing, ok := f.portAt(from.step(1-a.sideLength(side.Turn(1))), side.Turn(2))
	return ok && f.attach(from, length, design) != nil && f.attach(facing, length, design) != nil
}

// attachFlanking digs the same room twice off one long wall, evenly about its middle.
func (f *floor) attachFlanking(a *area, side direction, length int, design chamber) bool {
	dug := 0
	for _, p := range a.ports {
		if p.side == side && p.offCentre == design.width+1 && f.attach(p, length, design) != nil {
			dug++
		}
	}
	return dug == 2
}

// attachGallery digs a corridor with the same room to left and right at each of its junctions, and returns the last.
func (f *floor) attachGallery(a *area, side direction, bays int, design chamber) *area {
	length := design.width/2 + 1
	for range bays {
		if a = f.attachBeside(a, side, length, junction()); a == nil || !f.attachPair(a, side.Turn(1), 1, design) {
			return nil
		}
		length = design.width
	}
	return a
}
