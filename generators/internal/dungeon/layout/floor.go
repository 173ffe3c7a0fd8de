package layout

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/grid"
)

type (
	cell      = adventure.Cell
	direction = adventure.Direction
)

// area is a room or a junction.
type area struct {
	cells    []cell
	box      grid.Box
	shape    adventure.Shape
	apse     direction
	niches   bool
	junction bool
	ports    []port
	ways     []*passage
	twin     *area // its mirror image, in a crypt
	id       string
	// What a structure's drawing puts in it.
	structure         *Structure
	works             []adventure.Work
	furniture         []adventure.Furnishing
	doorways, ladders []cell
}

// port is a place in an area's wall where a passage may start: the cell inside, and the side.
type port struct {
	area      *area
	at        cell
	side      direction
	offCentre int // in half squares
}

func (p port) step(n int) cell { return p.at.Step(p.side, n) }

// passage is a link in the making. An entrance has no from.
type passage struct {
	from, to         *area
	fromSide, toSide direction
	cells            []cell
	kind             adventure.LinkKind
}

func (p *passage) other(a *area) *area {
	if p.from == a {
		return p.to
	}
	return p.from
}

// square is what one cell of a floor holds. A shaped room holds its whole box, so that nothing cuts its corners.
type square struct {
	area    *area
	floor   bool // of the area
	passage *passage
}

// floor is one level while it is dug. Rock always parts one area or passage from the next, except where they join, so
// the walls are simply the edge of all that is dug.
type floor struct {
	roll        *dice.Stream
	style       adventure.Style
	bounds      grid.Box   // where digging is allowed
	undug       []grid.Box // but not here, which gives the level its outline
	extent      grid.Box   // of squares; bounds may grow up to this
	squares     []square
	areas       []*area
	passages    []*passage
	flights     []*passage // ways to other levels and the outside
	deadEnds    []*passage
	reserved    []*area // for a finale, which comes first, and its neighbours
	rooms       int
	patience    int // failures for each area before the bounds widen
	stream      []cell
	chasm       []cell
	centrepiece chamber // the design of its structure, if it has one
	shaft       *area   // that goes through every level
	ladder      int     // which of the shaft's comes down to this level
}

// newFloor allows room for the given number of squares, centred on the origin and shaped like a page, and at
// least so many across.
func newFloor(roll *dice.Stream, style adventure.Style, squares, across int) *floor {
	half := max(5, across/2)
	for 11*half*half < 2*squares {
		half++
	}
	corner := cell{X: half, Y: half * 4 / 3}
	f := &floor{roll: roll, style: style, patience: 3, bounds: grid.Around(corner, cell{X: -corner.X, Y: -corner.Y})}
	f.extent = f.bounds.Grown(half/2 + 16)
	f.squares = make([]square, f.extent.Width()*f.extent.Height())
	return f
}

func (f *floor) at(c cell) square {
	if !f.extent.Has(c) {
		return square{}
	}
	return f.squares[f.extent.Index(c)]
}

func (f *floor) isRock(c cell) bool { return f.at(c) == square{} }

func (f *floor) allRock(box grid.Box) bool {
	left, right := max(box.Min.X, f.extent.Min.X), min(box.Max.X, f.extent.Max.X)
	for y := max(box.Min.Y, f.extent.Min.Y); y <= min(box.Max.Y, f.extent.Max.Y) && left <= right; y++ {
		for _, s := range f.squares[f.extent.Index(cell{X: left, Y: y}):][:right-left+1] {
			if s != (square{}) {
				return false
			}
		}
	}
	return true
}

// rockAcross reports whether a passage heading through c would have rock on both sides.
func (f *floor) rockAcross(c cell, heading direction) bool {
	return f.allRock(grid.Around(c.Step(heading.Turn(1), 1), c.Step(heading.Turn(-1), 1)))
}

func (f *floor) addArea(a *area) {
	f.fill(a, a)
	f.areas = append(f.areas, a)
	if !a.junction {
		f.rooms++
	}
}

// fill marks the squares of a as owner's, or as rock if owner is nil.
func (f *floor) fill(a, owner *area) {
	if a.shape != adventure.Cave {
		for c := range a.box.Cells {
			f.squares[f.extent.Index(c)] = square{area: owner}
		}
	}
	for _, c := range a.cells {
		f.squares[f.extent.Index(c)] = square{area: owner, floor: owner != nil}
	}
}

func (f *floor) addPassage(p *passage) {
	f.lay(p, p)
	f.passages = append(f.passages, p)
	p.from.ways, p.to.ways = append(p.from.ways, p), append(p.to.ways, p)
}

// lay marks the squares of p as owner's, or clears them if owner is nil.
func (f *floor) lay(p, owner *passage) {
	for _, c := range p.cells {
		f.squares[f.extent.Index(c)].passage = owner
	}
}

// join adds an open passage between two ports.
func (f *floor) join(from, to port, cells []cell) {
	f.addPassage(&passage{from: from.area, to: to.area, fromSide: from.side, toSide: to.side, cells: cells, kind: adventure.Open})
}

// try runs dig, and takes back all that it added unless it succeeds.
func (f *floor) try(dig func() bool) bool {
	areas, passages, flights, rooms := len(f.areas), len(f.passages), len(f.flights), f.rooms
	if dig() {
		return true
	}
	for _, p := range f.flights[flights:] {
		f.lay(p, nil)
	}
	for _, p := range f.passages[passages:] {
		f.lay(p, nil)
		p.from.ways, p.to.ways = p.from.ways[:len(p.from.ways)-1], p.to.ways[:len(p.to.ways)-1]
	}
	for _, a := range f.areas[areas:] {
		f.fill(a, nil)
	}
	f.areas, f.passages, f.flights, f.rooms = f.areas[:areas], f.passages[:passages], f.flights[:flights], rooms
	return false
}

// growTo digs until there are exactly the given number of rooms. The bounds widen only when nothing more will fit,
// which keeps the plan compact. It fails if they can widen no further.
func (f *floor) growTo(rooms int, dig func() bool) bool {
	for failures := 0; f.rooms < rooms; {
		if f.try(func() bool { return dig() && f.rooms <= rooms }) {
			failures = 0
		} else if failures++; failures > f.patience*(12+len(f.areas)) {
			if !f.extent.Has(f.bounds.Grown(6).Max) {
				return false
			}
			f.bounds, failures = f.bounds.Grown(1), 0
		}
	}
	return true
}

// portAt returns the port in the given side of cell c, if there is one.
func (f *floor) portAt(c cell, side direction) (port, bool) {
	if a := f.at(c).area; a != nil {
		for _, p := range a.ports {
			if p.at == c && p.side == side {
				return p, true
			}
		}
	}
	return port{}, false
}

// dug returns the box around all that has been dug.
func (f *floor) dug() grid.Box {
	box := f.areas[0].box
	for _, a := range f.areas {
		box = box.Union(a.box)
	}
	for _, passages := range [][]*passage{f.passages, f.flights} {
		for _, p := range passages {
			box = box.Union(grid.Around(p.cells...))
		}
	}
	return box
}
