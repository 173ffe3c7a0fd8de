package layout

import (
	"errors"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/rank"
	"github.com/delvepress/delvepress/internal/routes"
)

const (
	// margin keeps a new level far enough from the grid's north and west edges for a recess, and rock behind it.
	margin = 3
	// digs is how many plans are tried before any less is asked of the ways down.
	digs = 25
)

// terms are what is asked of the ways down to a new level.
type terms struct {
	shunned func(*adventure.Room) bool // rooms above that may have none
	cramped bool                       // a room may have two ways between levels, and one right beside its furniture
	ways    int
}

// DigBelow adds a level to a finished dungeon, with the guarantees of Dig's last. It takes up the stairs that the level
// above leaves loose, and makes those up to two ways down, none in the room that is kept or next door unless there is
// nowhere else. Nothing that is there moves, and the grid grows only to the east and south.
func DigBelow(roll *dice.Stream, d *adventure.Dungeon, style adventure.Style, rooms int, kept string, signature ...*Structure) error {
	plan, last := routes.Of(d), &d.Levels[len(d.Levels)-1]
	loose := slices.DeleteFunc(slices.Clone(last.LooseEnds), func(end adventure.Link) bool { return !end.Kind.Descends() })
	var built []string
	for _, room := range routes.Keyed(d.Levels...) {
		built = append(built, room.Structure)
	}
	o := order{style: style, rooms: rooms, structure: nextStructure(signature, style, rooms, built)}
	for _, t := range termsFor(plan, kept) {
		if o.structure != nil && t.ways < 2 { // a second way down is worth more
			break
		}
		var best *floor
		var shift cell
		most := -1
		for try := 0; try < digs && most < len(loose); try++ {
			f, dug := diggerOf(style)(roll.Fork(), o)
			if !dug || !f.isFit(try) || rooms >= roomsPerLoop && !f.reserve() {
				continue
			}
			by := f.align(last, loose)
			upper := restore(plan, last, by, t)
			taken := f.takeUp(upper, loose, by)
			if taken > most && f.hang(upper, t.ways) {
				best, shift, most = f, by, taken
			}
		}
		if o.structure != nil && len(loose) > 0 && most < len(loose) { // it may be what keeps them from landing
			break
		}
		if best != nil {
			best.addTo(d, shift)
			return nil
		}
	}
	if o.structure != nil {
		return DigBelow(roll, d, style, rooms, kept)
	}
	return errors.New("the level above has no place for a way down; clear a square of one of its rooms")
}

// termsFor lists them from the strictest.
func termsFor(plan *routes.Map, kept string) []terms {
	beside := plan.NextDoor(kept)
	open := plan.Steps(adventure.Outside, func(link *adventure.Link) bool {
		to := plan.Room(link.To)
		return link.Kind != adventure.Secret && link.From != kept && link.To != kept && !to.Dangerous
	})
	isKept := func(room *adventure.Room) bool { return room.ID == kept }
	isNear := func(room *adventure.Room) bool { return isKept(room) || slices.Contains(beside, room) }
	isHidden := func(room *adventure.Room) bool { return isNear(room) || plan.IsHidden(room.ID) }
	isAwkward := func(room *adventure.Room) bool {
		return isHidden(room) || open[room.ID] == 0 || room.Dangerous || room.Stock == adventure.Placed || room.Structure != ""
	}
	never := func(*adventure.Room) bool { return false }
	return []terms{
		{isAwkward, false, 2}, {isAwkward, true, 2}, {isHidden, true, 2}, {isNear, true, 2}, {isNear, true, 1},
		{isKept, true, 2}, {isKept, true, 1}, {never, true, 1},
	}
}

// align returns how far the floor must move to lie on the dungeon's grid: under as many loose stairs as it can, and then
// under the middle of the level above.
func (f *floor) align(upper *adventure.Level, loose []adventure.Link) (shift cell) {
	box := f.dug()
	middle := grid.Around(cell{}, cell{X: upper.Width - 1, Y: upper.Height - 1}).Centre()
	least := cell{X: margin - box.Min.X, Y: margin - box.Min.Y}
	centred := cell{X: middle.X - box.Centre().X + f.roll.Between(-2, 2), Y: middle.Y - box.Centre().Y + f.roll.Between(-2, 2)}
	shift = cell{X: max(centred.X, least.X), Y: max(centred.Y, least.Y)}
	if len(loose) == 0 {
		return shift
	}
	most := 0
	for by := range grid.Around(least, cell{X: least.X + upper.Width, Y: least.Y + upper.Height}).Cells {
		merit := -grid.Distance(by, centred)
		for _, end := range loose {
			if _, lands := f.land(moved(end.Cells, back(by)), descent(end)); lands {
				merit += 10_000
			}
		}
		if merit > most {
			shift, most = by, merit
		}
	}
	return shift
}

func back(shift cell) cell { return cell{X: -shift.X, Y: -shift.Y} }

// descent is the way that someone is heading at the foot of a flight.
func descent(flight adventure.Link) direction {
	if n := len(flight.Cells); n > 1 {
		return grid.Heading(flight.Cells[n-2], flight.Cells[n-1])
	}
	return adventure.North
}

// takeUp gives the loose stairs their feet, and returns how many have one.
func (f *floor) takeUp(upper *floor, loose []adventure.Link, shift cell) int {
	for _, end := range loose {
		cells := moved(end.Cells, back(shift))
		foot, lands := f.land(cells, descent(end))
		if !lands {
			foot, lands = f.digLanding(cells, descent(end), back(shift))
		}
		if !lands {
			continue
		}
		head := upper.areas[slices.IndexFunc(upper.areas, func(a *area) bool { return a.id == end.From })]
		flight := &passage{from: head, to: foot.area, fromSide: end.FromSide, toSide: foot.side, cells: cells, kind: end.Kind}
		f.lay(flight, flight)
		f.flights = append(f.flights, flight)
	}
	return len(f.flights)
}

// digLanding digs one more room, under stairs that come down in rock, and a passage to it from the nearest that can have
// one. corner is that of the dungeon's grid.
func (f *floor) digLanding(stairs []cell, heading direction, corner cell) (landing, bool) {
	onGrid := func(box grid.Box) grid.Box {
		box.Min = cell{X: max(box.Min.X, corner.X+1), Y: max(box.Min.Y, corner.Y+1)}
		return box
	}
	flight := grid.Around(stairs...)
	box := onGrid(flight.Union(grid.Around(stairs[len(stairs)-1].Step(heading, 1))).Grown(1)).Union(flight)
	if space := box.Grown(margin); !f.extent.Has(space.Min) || !f.extent.Has(space.Max) || !f.allRock(box.Grown(1)) {
		return landing{}, false
	}
	a := &area{box: box, cells: slices.Collect(box.Cells)}
	a.findPorts()
	f.bounds = onGrid(f.bounds.Union(box.Grown(margin)))
	near := rank.Lowest(f.areas, func(other *area) int { return grid.Distance(other.box.Centre(), box.Centre()) })
	return landing{area: a}, f.try(func() bool {
		f.addArea(a)
		return slices.ContainsFunc(near[:min(len(near), 4)], func(other *area) bool {
			return !other.junction && (f.reserved == nil || other != f.reserved[0]) && f.tunnel(other, a)
		})
	})
}

// hang makes up the ways down, with stairs first. It digs no chute, since the way back from one might be locked.
func (f *floor) hang(upper *floor, ways int) bool {
	others := dice.Shuffled(f.roll, []adventure.LinkKind{adventure.Shaft, adventure.Slope})
	if len(f.flights) == 0 && !connect(upper, f, adventure.Stairs) {
		return false
	}
	for _, kind := range append(others, adventure.Stairs) {
		if len(f.flights) < ways {
			connect(upper, f, kind)
		}
	}
	return len(f.flights) >= ways
}

// addTo makes the floor the dungeon's last level.
func (f *floor) addTo(d *adventure.Dungeon, shift cell) {
	f.digDeadEnds()
	if f.style == adventure.Caves && f.rooms >= roomsPerLoop {
		f.cross()
	}
	above, first := len(d.Levels)-1, len(d.Links)
	f.number(d.ID, len(d.Levels)+1)
	corner := back(shift)
	frame := grid.Around(corner, cell{X: corner.X + d.Levels[above].Width - 1, Y: corner.Y + d.Levels[above].Height - 1})
	frame.Max = frame.Union(f.dug().Grown(1)).Max
	f.export(d, frame)
	for i := range d.Levels {
		d.Levels[i].Width, d.Levels[i].Height = max(d.Levels[i].Width, frame.Width()), max(d.Levels[i].Height, frame.Height())
	}
	ends := d.Levels[above].LooseEnds
	for i, link := range d.Links[first:] {
		if n := slices.IndexFunc(ends, func(end adventure.Link) bool { return end.From == link.From && slices.Equal(end.Cells, link.Cells) }); n >= 0 {
			d.Links[first+i].Form, d.Links[first+i].Water, d.Links[first+i].Text = ends[n].Form, ends[n].Water, ends[n].Text
			ends = slices.Delete(ends, n, n+1)
		}
	}
	d.Levels[above].LooseEnds = ends
}
