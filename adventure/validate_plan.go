package adventure

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/suggest"
)

// maxSide is the most squares along one side of a level.
const maxSide = 2000

// floor records which room or link has each cell of a level.
type floor struct {
	*Level
	owners []*string // row by row
}

func (f floor) owner(c Cell) string {
	if f.holds(c) != nil || f.owners[c.Y*f.Width+c.X] == nil {
		return ""
	}
	return *f.owners[c.Y*f.Width+c.X]
}

func (l Link) name() string {
	return "link from " + strconv.Quote(l.From) + " to " + strconv.Quote(l.To)
}

// floorPlan checks a dungeon's geometry and routes, and records its rooms.
func (v *validator) floorPlan(d *Dungeon) error {
	if len(d.Levels) == 0 {
		return fmt.Errorf("dungeon %s has no levels", d.ID)
	}
	floors := map[string]floor{} // by room
	for i := range d.Levels {
		f := floor{Level: &d.Levels[i]}
		if len(f.Rooms) == 0 || min(f.Width, f.Height) < 1 || max(f.Width, f.Height) > maxSide {
			return fmt.Errorf("level %s%d needs a room, and a width and height from 1 to %d", d.ID, i+1, maxSide)
		}
		f.owners = make([]*string, f.Width*f.Height)
		if err := cmp.Or(f.holds(f.Stream...), f.holds(f.Chasm...)); err != nil {
			return fmt.Errorf("level %s%d: %w", d.ID, i+1, err)
		}
		for j := range f.Rooms {
			room := &f.Rooms[j]
			if id, ok := roomid.Parse(room.ID); !ok || id.Dungeon != d.ID || id.Level != i+1 || v.rooms[room.ID] != nil {
				return fmt.Errorf("room %q needs an id of its own, like %s%d-%d", room.ID, d.ID, i+1, j+1)
			}
			if err := f.addRoom(room); err != nil {
				return fmt.Errorf("room %s: %w", room.ID, err)
			}
			v.rooms[room.ID], floors[room.ID] = room, f
		}
		for _, end := range f.LooseEnds {
			if err := f.addLooseEnd(end); err != nil {
				return fmt.Errorf("the loose end from %q: %w", end.From, err)
			}
		}
	}
	check := func(link Link) error { return checkLink(link, floors) }
	if d.IsSite() {
		if err := v.siteMap(d); err != nil {
			return fmt.Errorf("dungeon %s: %w", d.ID, err)
		}
		check = func(link Link) error { return checkSiteLink(link, floors[d.Levels[0].Rooms[0].ID]) }
	}
	for _, link := range d.Links {
		if err := check(link); err != nil {
			return fmt.Errorf("%s: %w", link.name(), err)
		}
	}
	return checkRoutes(d)
}

func (f floor) holds(cells ...Cell) error {
	for _, c := range cells {
		if c.X < 0 || c.Y < 0 || c.X >= f.Width || c.Y >= f.Height {
			return fmt.Errorf("the cell [%d, %d] is off the level", c.X, c.Y)
		}
	}
	return nil
}

func (f floor) claim(owner string, cells []Cell) error {
	if len(cells) == 0 {
		return errors.New("it has no cells")
	}
	if err := f.holds(cells...); err != nil {
		return err
	}
	for _, c := range cells {
		if other := f.owner(c); other != "" {
			return fmt.Errorf("the cell [%d, %d] overlaps %s", c.X, c.Y, other)
		}
		f.owners[c.Y*f.Width+c.X] = &owner
	}
	return nil
}

func (f floor) addRoom(room *Room) error {
	if valid := []Shape{Round, Octagon, Apsed, Cave}; room.Shape != Square && !slices.Contains(valid, room.Shape) {
		return suggest.Unknown("shape", room.Shape, valid)
	}
	if err := f.claim(room.ID, room.Cells); err != nil {
		return err
	}
	if err := checkWorks(room); err != nil {
		return err
	}
	inside := slices.Concat([]Cell{room.Label}, room.Water, room.Covered())
	for _, piece := range room.Furniture {
		inside = append(inside, piece.At)
	}
	if room.Trap != nil {
		inside = append(inside, room.Trap.At)
	}
	for _, c := range inside {
		if f.owner(c) != room.ID {
			return fmt.Errorf("its label, water, works, furniture or trap at [%d, %d] is outside it", c.X, c.Y)
		}
	}
	return nil
}

func (f floor) addLooseEnd(end Link) error {
	if err := checkWay(end); err != nil {
		return err
	}
	if end.To != "" || end.ToSide != 0 || end.Kind.Descends() && end.Kind != Stairs || !slices.ContainsFunc(f.Rooms, func(r Room) bool { return r.ID == end.From }) {
		return errors.New("it must be stairs or a door that leads from a room of its level to nothing")
	}
	if err := f.meets(end, end.From, end.Cells[0], end.FromSide); err != nil || end.FromSide == 0 {
		return err
	}
	return f.claim("a loose end", end.Cells)
}

// checkWay checks what a link is, wherever it leads.
func checkWay(link Link) error {
	if valid := []LinkKind{Open, Door, Stuck, Locked, Portcullis, Secret, Stairs, Chute, Slope, Shaft}; !slices.Contains(valid, link.Kind) {
		return suggest.Unknown("kind", link.Kind, valid)
	}
	if valid := []Form{Double, Steel, Narrow, Steps}; link.Form != "" && !slices.Contains(valid, link.Form) {
		return suggest.Unknown("form", link.Form, valid)
	}
	if link.Track != "" && !link.Track.IsTrack() {
		return suggest.Unknown("track", link.Track, Tracks())
	}
	if len(link.Cells) == 0 {
		return errors.New("it has no cells")
	}
	for i, c := range link.Cells[1:] {
		if dx, dy := c.X-link.Cells[i].X, c.Y-link.Cells[i].Y; dx*dx+dy*dy != 1 {
			return fmt.Errorf("its cells break at [%d, %d]", c.X, c.Y)
		}
	}
	if slices.ContainsFunc(link.Water, func(c Cell) bool { return !slices.Contains(link.Cells, c) }) {
		return errors.New("its water is outside it")
	}
	return nil
}

func checkLink(link Link, floors map[string]floor) error {
	if err := checkWay(link); err != nil {
		return err
	}
	from, to := floors[link.From], floors[link.To]
	switch {
	case from.Level == nil && link.From != Outside:
		return fmt.Errorf("there is no room %q", link.From)
	case to.Level == nil:
		return fmt.Errorf("there is no room %q", link.To)
	case link.Kind.Descends() && link.From != Outside && to.Depth != from.Depth+1:
		return fmt.Errorf("%s must lead to the level below", link.Kind)
	case !link.Kind.Descends() && from.Level != to.Level:
		return fmt.Errorf("a way of kind %s cannot leave its level", link.Kind)
	}
	if link.From != Outside {
		if err := from.meets(link, link.From, link.Cells[0], link.FromSide); err != nil {
			return err
		}
	}
	if err := to.meets(link, link.To, link.Cells[len(link.Cells)-1], link.ToSide); err != nil {
		return err
	}
	if link.Kind.Descends() && link.From != Outside && link.FromSide != 0 {
		if err := from.claim("the "+link.name(), link.Cells); err != nil {
			return err
		}
	}
	if link.ToSide != 0 {
		return to.claim("the "+link.name(), link.Cells)
	}
	return nil
}

// meets checks that a link's end is just beyond the given side of a room or, with no side, that the link is inside it.
func (f floor) meets(link Link, room string, end Cell, side Direction) error {
	if side != 0 {
		if f.owner(end.Step(side, -1)) != room {
			return fmt.Errorf("it does not meet the %s side of %s", side, room)
		}
		return nil
	}
	if !link.Kind.Descends() || slices.ContainsFunc(link.Cells, func(c Cell) bool { return f.owner(c) != room }) {
		return fmt.Errorf("it does not meet %s", room)
	}
	return nil
}

func checkRoutes(d *Dungeon) error {
	onward, back := map[string][]string{}, map[string][]string{}
	for _, link := range d.Links {
		onward[link.From], back[link.To] = append(onward[link.From], link.To), append(back[link.To], link.From)
		if !link.OneWay {
			onward[link.To], back[link.From] = append(onward[link.To], link.From), append(back[link.From], link.To)
		}
	}
	for _, room := range d.Levels[0].Rooms {
		if d.Levels[0].Imported { // the referee knows how it is come by, and so what was dug below it
			onward[Outside], back[Outside] = append(onward[Outside], room.ID), append(back[Outside], room.ID)
		}
	}
	entered, left := reach(onward), reach(back)
	for _, level := range d.Levels {
		if level.Imported {
			continue
		}
		for _, room := range level.Rooms {
			if !entered[room.ID] {
				return fmt.Errorf("room %s cannot be reached from outside", room.ID)
			}
			if !left[room.ID] {
				return fmt.Errorf("room %s has no way back out", room.ID)
			}
		}
	}
	return nil
}

func reach(ways map[string][]string) map[string]bool {
	reached := map[string]bool{Outside: true}
	for queue := []string{Outside}; len(queue) > 0; queue = queue[1:] {
		for _, next := range ways[queue[0]] {
			if !reached[next] {
				reached[next], queue = true, append(queue, next)
			}
		}
	}
	return reached
}

func checkWorks(room *Room) error {
	for _, work := range room.Works {
		if !slices.Contains(WorkKinds(), work.Kind) {
			return suggest.Unknown("kind of work", work.Kind, WorkKinds())
		}
		if len(work.Cells) == 0 {
			return fmt.Errorf("its work of kind %s has no cells", work.Kind)
		}
	}
	return nil
}
