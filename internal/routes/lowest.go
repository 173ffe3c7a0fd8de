package routes

import "github.com/delvepress/delvepress/adventure"

// Lowest has work done on a dungeon's last level as if it were a dungeon by itself, whose entrances are the ways down to
// it. So whatever is done for a whole dungeon can be done for that level, and can touch no other. The level's links must
// come last. The motifs and details that the work gives the plan are the level's alone.
func Lowest(d *adventure.Dungeon, work func(*Map)) {
	whole, alone := Of(d), *d
	above, first := len(d.Levels)-1, len(d.Links)
	for first > 0 && whole.LevelIndex(d.Links[first-1].To) == above {
		first--
	}
	alone.Levels, alone.Links, alone.Motifs, alone.Details = d.Levels[above:], d.Links[first:], nil, nil
	for i, link := range alone.Links {
		if link.Kind.Descends() {
			alone.Links[i].From = adventure.Outside
			defer func() { alone.Links[i].From, alone.Links[i].Text = link.From, link.Text }()
		}
	}
	plan := Of(&alone)
	plan.Above = above
	work(plan)
}

// SeesDaylight reports whether a room is an entrance from the open air.
func (m *Map) SeesDaylight(id string) bool { return m.Above == 0 && m.IsEntrance(id) }
