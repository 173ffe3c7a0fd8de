package grounds_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/grounds"
	"github.com/delvepress/delvepress/render/internal/maps/level"
	"github.com/delvepress/delvepress/render/internal/maps/maptest"
)

// paces is how many steps to a square a token is walked in.
const paces = 6

// walkable returns the steps that a token can reach from some points, without crossing a line.
func walkable(frame ink.Rect, lines [][]ink.Point, from []ink.Point) map[adventure.Cell]bool {
	stepAt := func(at ink.Point) adventure.Cell { return draw.CellAt(at.Times(paces)) }
	barred, reached := map[adventure.Cell]bool{}, map[adventure.Cell]bool{}
	for _, line := range lines {
		for i, a := range line[1:] {
			along := line[i].Minus(a)
			for n, count := 0.0, along.Length()*paces*3+1; n < count+1; n++ {
				barred[stepAt(a.Plus(along.Times(min(n/count, 1))))] = true
			}
		}
	}
	var queue []adventure.Cell
	for _, at := range from {
		queue = append(queue, stepAt(at))
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for side := adventure.North; side <= adventure.West; side++ {
			next := queue[0].Step(side, 1)
			if !barred[next] && !reached[next] && frame.Holds(draw.SquareAt(draw.CentreOf(next).Times(1.0/paces), 0)) {
				queue, reached[next] = append(queue, next), true
			}
		}
	}
	return reached
}

func checkTabletop(t *testing.T, where string, d *adventure.Dungeon, table level.Tabletop) {
	t.Helper()
	var entrances, landings []ink.Point
	for _, link := range d.Links {
		if link.From == adventure.Outside {
			entrances = append(entrances, draw.CentreOf(link.Cells[1]))
		} else if link.Kind.Descends() {
			landings = append(landings, draw.CentreOf(link.Cells[0]), draw.CentreOf(link.Cells[1]))
		}
	}
	landings = slices.DeleteFunc(landings, func(at ink.Point) bool { return at.Y < float64(d.Grounds.Height) })
	shut := slices.Clone(table.Walls)
	for _, door := range table.Doorways {
		shut = append(shut, door.Ends[:])
	}
	open, closed := walkable(table.Frame, table.Walls, slices.Concat(entrances, landings)), walkable(table.Frame, shut, entrances)
	free := routes.Of(d).Steps(adventure.Outside, func(link *adventure.Link) bool { return link.Kind == adventure.Open })
	for _, room := range d.Levels[0].Rooms {
		middle := draw.CellAt(draw.CentreOf(room.Label).Times(paces))
		if !open[middle] {
			t.Errorf("%s: no token can get into %s, %s", where, room.ID, room.Name)
		}
		if closed[middle] && free[room.ID] == 0 && !d.Grounds.Ruined && !slices.Contains(room.Facts, "open-air") &&
			!slices.ContainsFunc(d.Grounds.Works, func(w adventure.Groundwork) bool { return w.Kind == adventure.GroundFence }) {
			t.Errorf("%s: a token can get into %s, %s, with every door shut", where, room.ID, room.Name)
		}
	}
}

func TestEveryAreaIsNumberedAndCanBeWalkedToOnATabletop(t *testing.T) {
	l := sample.Must(labels.Load("en", "feet"))
	for n := range sample.Size(20) {
		for _, d := range maptest.MappedRegion(n, 9).Dungeons {
			where := d.Origin + " " + d.Name
			checkTabletop(t, where, &d, grounds.DrawTabletop(&d, false, l))
			numbered := maptest.CheckLettering(t, grounds.Draw(&d, l), 12)
			for _, room := range d.Levels[0].Rooms {
				if !slices.Contains(numbered, room.ID) {
					t.Errorf("%s: %s has no number", where, room.ID)
				}
			}
		}
	}
	if l.Err() != nil {
		t.Error(l.Err())
	}
}

// withoutSecrets is a site as if no hidden room had been dug, no door locked and nobody lived there.
func withoutSecrets(d adventure.Dungeon) (_ *adventure.Dungeon, hidden int) {
	plan, top, works := routes.Of(&d), d.Levels[0], *d.Grounds
	top.Rooms = slices.DeleteFunc(slices.Clone(top.Rooms), func(room adventure.Room) bool { return plan.IsHidden(room.ID) })
	for i := range top.Rooms {
		top.Rooms[i].Encounter, top.Rooms[i].Hoard = adventure.Encounter{}, nil
	}
	works.Works = slices.DeleteFunc(slices.Clone(works.Works), func(w adventure.Groundwork) bool { return plan.IsHidden(w.Room) || plan.IsHidden(w.To) })
	links := slices.DeleteFunc(slices.Clone(d.Links), func(link adventure.Link) bool { return link.Kind == adventure.Secret })
	for i, link := range links {
		if link.Kind == adventure.Locked || link.Kind == adventure.Stuck {
			links[i].Kind = adventure.Door
		}
	}
	bare := d
	bare.Name, bare.Levels, bare.Grounds, bare.Links = "", []adventure.Level{top}, &works, links
	return &bare, len(d.Levels[0].Rooms) - len(top.Rooms)
}

func TestThePlayersMapDoesNotDependOnSecrets(t *testing.T) {
	l, secrets := sample.Must(labels.Load("en", "feet")), 0
	for _, monster := range []string{"ogres", "wights", "trolls", "mummies"} {
		r := adventure.DefaultRecipe()
		r.Lair, r.Appendices = monster, []string{}
		g := sample.Must(generators.New(r))
		for _, seed := range []string{"1", "2"} {
			d := sample.Must(g.Generate(seed)).Dungeons[0]
			bare, hidden := withoutSecrets(d)
			with, without := grounds.DrawForPlayers(&d, l), grounds.DrawForPlayers(bare, l)
			_, numbers := with.Marks(12)
			if secrets += hidden; !reflect.DeepEqual(with.Plan, without.Plan) || !reflect.DeepEqual(with.Keys, without.Keys) || numbers != nil {
				t.Errorf("%s, seed %s: the players' map tells a secret", monster, seed)
			}
		}
	}
	if secrets == 0 {
		t.Error("no lair had a hidden room")
	}
}
