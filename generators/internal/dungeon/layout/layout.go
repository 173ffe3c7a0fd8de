// Package layout digs floor plans and stacks them into a dungeon. It knows nothing of monsters, tables or words.
package layout

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/roomid"
)

// attempts is how often a level is dug again when it misses a guarantee. Most need one attempt.
const attempts = 200

// fussyAttempts is how many of those are also dug again for their looks.
const fussyAttempts = 4

// Dig returns a dungeon with one level for each style, of exactly the given number of rooms, all connected. From 8
// rooms up it has two entrances, a loop for every eight rooms on each level, and two kinds of way between neighbouring
// levels, in different rooms, and a great room on the last level with none of them in it or next door. Links within a level are all open, and never end in a junction if they touch a room.
// Levels are built round the structures of the signature, which must have passed Check, unless no plan can be found
// that has them.
func Dig(roll *dice.Stream, id string, styles []adventure.Style, rooms int, signature ...*Structure) (adventure.Dungeon, error) {
	var floors []*floor
	var upper *floor
	for i, o := range ordersFor(roll.At("signature"), styles, rooms, signature) {
		f := digLevel(roll.At(fmt.Sprintf("level/%d/layout", i+1)), o, upper, i == len(styles)-1)
		if f == nil && len(signature) > 0 {
			return Dig(roll, id, styles, rooms, signature[:len(signature)-1]...)
		}
		if f == nil {
			return adventure.Dungeon{}, fmt.Errorf("no plan of %d rooms was found for level %d; try another seed", rooms, i+1)
		}
		floors, upper = append(floors, f), f
	}
	if upper.shaft != nil {
		upper.shaft.flood()
	}
	whole := floors[0].dug()
	for i, f := range floors {
		f.digDeadEnds()
		if f.style == adventure.Caves && rooms >= roomsPerLoop {
			f.cross()
		}
		f.number(id, i+1)
		whole = whole.Union(f.dug())
	}
	d := adventure.Dungeon{ID: id, Kind: adventure.DungeonProper}
	for _, f := range floors {
		f.export(&d, whole.Grown(1))
	}
	return d, nil
}

func diggerOf(style adventure.Style) func(roll *dice.Stream, o order) (*floor, bool) {
	switch style {
	case adventure.Crypt:
		return digCrypt
	case adventure.Caves:
		return digCaves
	default:
		return digHalls
	}
}

func digLevel(roll *dice.Stream, o order, upper *floor, last bool) *floor {
	for attempt := range attempts {
		f, ok := diggerOf(o.style)(roll.Fork(), o)
		ok = ok && f.isFit(attempt)
		if ok && last && o.rooms >= roomsPerLoop {
			ok = f.reserve()
		}
		if ok && (upper == nil && f.enter() || upper != nil && descend(upper, f)) {
			return f
		}
	}
	return nil
}

// number orders the areas as a party would walk them from the first way in, side rooms first, so that rooms near each
// other in the key are near each other on the map. Junctions come last.
func (f *floor) number(dungeon string, level int) {
	var walked []*area
	seen := map[*area]bool{}
	var walk func(a *area)
	walk = func(a *area) {
		if seen[a] {
			return
		}
		seen[a], walked = true, append(walked, a)
		ways := slices.Clone(a.ways)
		slices.SortStableFunc(ways, func(p, q *passage) int { return cmp.Compare(len(p.other(a).ways), len(q.other(a).ways)) })
		for _, p := range ways {
			walk(p.other(a))
		}
	}
	walk(f.flights[0].to)
	junctions := slices.DeleteFunc(slices.Clone(walked), func(a *area) bool { return !a.junction })
	f.areas = append(slices.DeleteFunc(walked, func(a *area) bool { return a.junction }), junctions...)
	for i, a := range f.areas {
		a.id = roomid.ID{Dungeon: dungeon, Level: level, Number: i + 1}.String()
	}
}

// export adds the floor to the dungeon, with the ways down to it, moved so that the frame's corner is the origin.
func (f *floor) export(d *adventure.Dungeon, frame grid.Box) {
	shift := cell{X: -frame.Min.X, Y: -frame.Min.Y}
	level := adventure.Level{Style: f.style, Width: frame.Width(), Height: frame.Height(), Stream: moved(f.stream, shift), Chasm: moved(f.chasm, shift)}
	for _, a := range f.areas {
		room := adventure.Room{ID: a.id, Cells: moved(a.cells, shift), Shape: a.shape, Apse: a.apse, Niches: a.niches, Stock: adventure.Empty}
		a.exportWorks(&room, shift)
		slices.SortFunc(room.Cells, func(p, q cell) int { return cmp.Or(p.Y-q.Y, p.X-q.X) })
		if room.Label = room.Cells[0]; a.junction {
			room.Stock = adventure.Junction
		}
		level.Rooms = append(level.Rooms, room)
	}
	for _, p := range f.deadEnds {
		level.LooseEnds = append(level.LooseEnds, adventure.Link{From: p.from.id, Kind: p.kind, Cells: moved(p.cells, shift), FromSide: p.fromSide})
	}
	d.Levels = append(d.Levels, level)
	arrivals := slices.DeleteFunc(slices.Clone(f.flights), func(p *passage) bool { return !slices.Contains(f.areas, p.to) })
	for _, p := range slices.Concat(arrivals, f.passages) {
		link := adventure.Link{
			From: adventure.Outside, To: p.to.id, Kind: p.kind, OneWay: p.kind == adventure.Chute,
			Cells: moved(p.cells, shift), FromSide: p.fromSide, ToSide: p.toSide,
		}
		if p.from != nil {
			link.From = p.from.id
		}
		if p.to.junction { // a door hangs at the far end, which should be a room's
			link.From, link.To, link.FromSide, link.ToSide = link.To, link.From, link.ToSide, link.FromSide
			slices.Reverse(link.Cells)
		}
		d.Links = append(d.Links, link)
	}
}

func (a *area) exportWorks(room *adventure.Room, shift cell) {
	if a.structure == nil {
		return
	}
	room.Structure = a.structure.ID
	for _, work := range a.works {
		work.Cells = moved(work.Cells, shift)
		room.Works = append(room.Works, work)
	}
	for _, piece := range a.furniture {
		piece.At = moved([]cell{piece.At}, shift)[0]
		room.Furniture = append(room.Furniture, piece)
	}
}

func moved(cells []cell, by cell) []cell {
	var placed []cell
	for _, c := range cells {
		placed = append(placed, cell{X: c.X + by.X, Y: c.Y + by.Y})
	}
	return placed
}
