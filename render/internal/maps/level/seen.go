package level

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// IsSeen reports whether the party has been in any room of a level.
func IsSeen(level adventure.Level) bool {
	return slices.ContainsFunc(level.Rooms, func(room adventure.Room) bool { return room.State != "" })
}

// DrawSeen draws the rooms that the party has found, with their doors and the passages between them.
func DrawSeen(d *adventure.Dungeon, index int, l *labels.Labels) *draw.Figure {
	m := drawPlan(seenPlan(d, index), forParty, l)
	m.Marks = func(scale float64) ([]ink.Shape, []ink.Link) {
		shapes, _ := m.marks(scale)
		return append(shapes, m.queries()...), nil
	}
	return &m.Figure
}

// queries marks each passage that has not been followed, which would otherwise look like a dead end.
func (m *levelMap) queries() (shapes []ink.Shape) {
	for _, link := range m.plan.links {
		if link.To == "" && link.Kind == adventure.Open {
			shapes = append(shapes, ink.Text{Text: "?", Face: ink.Bold, Size: 0.75}.Centred(draw.CentreOf(link.Cells[0])))
		}
	}
	return shapes
}

// seenPlan is a level as if nothing else had been dug. What it leaves out cannot shape the drawing.
func seenPlan(d *adventure.Dungeon, index int) *plan {
	found, level := foundIn(d), d.Levels[index]
	level.Rooms = slices.DeleteFunc(slices.Clone(level.Rooms), func(room adventure.Room) bool { return !found[room.ID] })
	var links []adventure.Link
	for _, link := range slices.Concat(d.Links, level.LooseEnds) {
		switch {
		case found[link.From] && found[link.To]:
			links = append(links, link)
		case link.Kind == adventure.Secret || !found[link.From] && !found[link.To]:
		case link.Kind.Descends() || link.From == adventure.Outside:
			links = append(links, link)
		default:
			links = append(links, threshold(link, found[link.From]))
		}
	}
	level.LooseEnds = nil
	return newPlan(&level, links)
}

// threshold is the first square of a way from one of its ends, with the door if that hangs there.
func threshold(link adventure.Link, atStart bool) adventure.Link {
	last := len(link.Cells) - 1
	stub := adventure.Link{From: link.To, FromSide: link.ToSide, Cells: link.Cells[last:], Kind: link.Kind, Form: link.Form, Track: link.Track}
	if !atStart {
		return stub
	}
	stub.From, stub.FromSide, stub.Cells = link.From, link.FromSide, link.Cells[:1]
	if last > 0 && link.To != "" {
		stub.Kind, stub.Form = adventure.Open, ""
	}
	return stub
}

// foundIn returns the rooms that are marked, and the junctions on the way from one of them to another.
func foundIn(d *adventure.Dungeon) map[string]bool {
	m, found, junctions := routes.Of(d), map[string]bool{}, map[string]bool{}
	for _, level := range d.Levels {
		for _, room := range level.Rooms {
			if room.State != "" {
				found[room.ID] = true
			} else if room.Stock == adventure.Junction {
				junctions[room.ID] = true
			}
		}
	}
	var between []string
	for id := range junctions {
		if leadsToTwo(m, id, found, junctions) {
			between = append(between, id)
		}
	}
	for _, id := range between {
		found[id] = true
	}
	return found
}

// leadsToTwo reports whether corridors run from a junction to two found rooms without sharing any stretch: that is, no
// one room or junction stands between it and them all.
func leadsToTwo(m *routes.Map, start string, found, junctions map[string]bool) bool {
	reach := func(barred string) (reached map[string]bool, anyFound bool) {
		reached = map[string]bool{start: true}
		for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
			for _, link := range m.Ways(queue[0]) {
				next := routes.Beyond(link, queue[0])
				if next == barred || reached[next] {
					continue
				}
				reached[next], anyFound = true, anyFound || found[next]
				if junctions[next] {
					queue = append(queue, next)
				}
			}
		}
		return reached, anyFound
	}
	all, _ := reach(start)
	for id := range all {
		if _, anyFound := reach(id); !anyFound {
			return false
		}
	}
	return true
}
