package layout

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/rank"
	"github.com/delvepress/delvepress/internal/suggest"
)

// The fewest rooms of a level that has a structure, and of one that has a great shaft as well.
const leastForStructure, leastForShaft = 5, 12

// order is what one level is to be.
type order struct {
	style     adventure.Style
	rooms     int
	structure *Structure // nil if it has none
	shaft     *Structure // which goes through every level, and has its threshold at shaftAt
	shaftAt   cell
}

// ordersFor gives each level the structure of a signature that suits it and has come least often.
func ordersFor(roll *dice.Stream, styles []adventure.Style, rooms int, signature []*Structure) []order {
	shared := order{rooms: rooms}
	for _, s := range signature {
		unsuited := slices.ContainsFunc(styles, func(style adventure.Style) bool { return !s.Suits(style) })
		if s.Through && !unsuited && len(styles) > 1 && rooms >= leastForShaft {
			depth := s.design(1).depth
			shared.shaft, shared.shaftAt = s, cell{X: roll.Between(-5, 5), Y: depth/2 + dice.Pick(roll, []int{-1, 1})*(7+min(rooms, 30)/5)}
		}
	}
	orders := make([]order, len(styles))
	if len(signature) > 1 && roll.Chance(1, 3) { // so that the first is not always on top
		signature = slices.Concat(signature[1:], signature[:1])
	}
	var built []string
	for i, style := range styles {
		orders[i] = shared
		orders[i].style = style
		if s := nextStructure(signature, style, rooms, built); s != nil {
			orders[i].structure, built = s, append(built, s.ID)
		}
	}
	return orders
}

func nextStructure(signature []*Structure, style adventure.Style, rooms int, built []string) *Structure {
	suited := slices.DeleteFunc(slices.Clone(signature), func(s *Structure) bool { return s.Through || !s.Suits(style) })
	if len(suited) == 0 || rooms < leastForStructure {
		return nil
	}
	return rank.Lowest(suited, func(s *Structure) int {
		return len(slices.DeleteFunc(slices.Clone(built), func(id string) bool { return id != s.ID }))
	})[0]
}

// newFloor returns one with space for so many squares to a room, and for its structures.
func (o order) newFloor(roll *dice.Stream, squaresEach int) *floor {
	var design chamber
	squares, span := o.rooms*squaresEach, 0
	if o.structure != nil {
		design = o.structure.designFor(roll, o.rooms)
		squares, span = squares+design.width*design.depth, max(design.width, design.depth*3/4)
	}
	if o.shaft != nil {
		span = max(span, 2*grid.Abs(o.shaftAt.Y)+o.shaft.design(1).depth/2)
	}
	f := newFloor(roll, o.style, squares, span)
	f.centrepiece = design
	if o.rooms >= roomsPerLoop {
		f.chooseOutline()
	}
	return f
}

// found digs the structures of halls or caves, before any other room. It reports whether they fit.
func (f *floor) found(o order) bool {
	heading := dice.Pick(f.roll, []direction{adventure.North, adventure.South})
	design := f.centrepiece
	if o.shaft == nil {
		if design.depth*2 <= f.bounds.Width() && f.roll.Chance(1, 3) {
			heading = heading.Turn(1)
		}
		slack := max(min(f.bounds.Width()-max(design.width, design.depth), 20)/4, 0)
		middle := cell{X: f.roll.Between(-slack, slack), Y: f.roll.Between(-slack, slack)}
		return f.raise(design, middle.Step(heading, -design.depth/2), heading) != nil
	}
	shaft := f.raise(o.shaft.design(1), o.shaftAt, adventure.North)
	if f.shaft = shaft; shaft == nil || o.structure == nil {
		return shaft != nil
	}
	if heading = adventure.North; shaft.box.Centre().Y < 0 {
		heading = adventure.South
	}
	if f.style != adventure.Caves {
		return f.attachBeside(shaft, heading, f.roll.Between(1, 3), design) != nil
	}
	next := f.raise(design, shaft.box.Centre().Step(heading, shaft.box.Height()/2+6), heading)
	return next != nil && f.tunnel(shaft, next)
}

// raise digs a structure where it is told to, or returns nil if it does not fit.
func (f *floor) raise(design chamber, threshold cell, heading direction) *area {
	a := design.build(threshold, heading)
	if f.style == adventure.Caves {
		a.weather(f.roll)
	}
	if space := a.box.Grown(margin); !f.extent.Has(space.Min) || !f.extent.Has(space.Max) || !f.allRock(a.box.Grown(1)) {
		return nil
	}
	a.findPorts()
	f.addArea(a)
	return a
}

// line ranks rooms of one design along a structure, until the level has so many.
func (f *floor) line(a *area, rooms int) {
	design, length := f.echoed(closet(f.roll)), f.roll.Between(1, 2)
	if a.structure.Echo == echoLong {
		length = f.roll.Between(3, 5)
	}
	for _, p := range dice.Shuffled(f.roll, a.ports) {
		if f.rooms < rooms && f.attach(p, length, design) != nil && f.rooms < rooms {
			if facing, ok := f.portAt(p.step(1-a.sideLength(p.side.Turn(1))), p.side.Turn(2)); ok && f.style != adventure.Crypt {
				f.attach(facing, length, design)
			}
		}
	}
}

// isThoroughfare reports whether every structure has so many ways to it, if the level is large enough for loops.
func (f *floor) isThoroughfare(ways int) bool {
	return f.rooms < roomsPerLoop || !slices.ContainsFunc(f.areas, func(a *area) bool { return a.structure != nil && a != f.shaft && len(a.ways) < ways })
}

// isFit reports whether a plan will do. The first few attempts must also be handsome.
func (f *floor) isFit(attempt int) bool {
	return f.isThoroughfare(2) && (attempt >= fussyAttempts || f.fitsPage() && f.isThoroughfare(3))
}

// climb joins the great shaft of two levels. Ladders take turns, so that the way up is never the way down.
func climb(upper, lower *floor) {
	lower.ladder = 1 - upper.ladder
	way := &passage{from: upper.shaft, to: lower.shaft, cells: []cell{lower.shaft.ladders[lower.ladder]}, kind: adventure.Shaft}
	for _, f := range []*floor{upper, lower} {
		f.lay(way, way)
		f.flights = append(f.flights, way)
	}
}

// flood ends a great shaft in a sump.
func (a *area) flood() {
	for i, work := range a.works {
		if work.Kind == adventure.GreatShaft {
			a.works[i].Kind = adventure.DeepWater
		}
	}
}

// Echo is the form that a structure's builders favoured for their other rooms.
type Echo string

const echoLong Echo = "long"

func echoes() []Echo {
	return []Echo{"small", echoLong, "round", "octagon", "apsed", "cross", "niched"}
}

// UnmarshalText reads an echo's name.
func (e *Echo) UnmarshalText(text []byte) error {
	if *e = Echo(text); !slices.Contains(echoes(), *e) {
		return suggest.Unknown("echo", *e, echoes())
	}
	return nil
}

// echoed returns a room in the form that the level's structure favours, or else the usual one.
func (f *floor) echoed(usual chamber) chamber {
	if f.centrepiece.structure == nil {
		return usual
	}
	switch echo := f.centrepiece.structure.Echo; echo {
	case "small":
		return chamber{width: 3, depth: f.roll.Between(2, 3)}
	case echoLong:
		return chamber{width: 3, depth: f.roll.Between(4, 7)}
	case "round", "octagon":
		return chamber{width: 5, depth: 5, shape: adventure.Shape(echo)}
	case "apsed":
		return chamber{width: 3, depth: 5, shape: adventure.Apsed}
	case "cross":
		return chamber{width: 5, depth: 5, arms: 3}
	case "niched":
		return chamber{width: 3, depth: f.roll.Between(3, 5), niches: true}
	}
	return usual
}
