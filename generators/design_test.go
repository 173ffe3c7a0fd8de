package generators_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
)

// One sample of each style serves every check that needs no other order.
func TestEachStyleIsADesignedPlace(t *testing.T) {
	for _, style := range []adventure.Style{adventure.Halls, adventure.Crypt, adventure.Caves, adventure.Mixed} {
		t.Run(string(style), func(t *testing.T) {
			made := modules(t, sample.Size(200), func(r *adventure.DungeonRecipe) { r.Style = style })
			for _, m := range made {
				checkRoutes(t, m)
				checkPointers(t, m)
				checkStory(t, m)
				checkTraps(t, m)
				checkStyles(t, m)
				checkNobodyIsStranded(t, m)
				checkMechanisms(t, m)
			}
			if style == adventure.Halls || style == adventure.Caves {
				checkTwelveKindsOfMechanism(t, made[:20])
			}
			checkVariety(t, made)
			checkContents(t, made)
		})
	}
}

func checkRoutes(t *testing.T, m *adventure.Module) {
	t.Helper()
	plan := routes.Of(&m.Dungeons[0])
	if entrances := plan.Ways(adventure.Outside); len(entrances) < 2 || entrances[0].To == entrances[1].To {
		t.Errorf("seed %s: entrances %v", m.Seed, entrances)
	}
	open := plan.Steps(adventure.Outside, func(link *adventure.Link) bool { return link.Kind != adventure.Secret })
	for i, level := range plan.Levels {
		passages, down := 0, map[adventure.LinkKind]bool{}
		for _, link := range plan.Links {
			if link.From == adventure.Outside || plan.LevelIndex(link.From) != i {
				continue
			}
			if link.Kind.Descends() {
				down[link.Kind] = true
			} else {
				passages++
			}
		}
		rooms := routes.Keyed(level)
		if loops := passages - len(level.Rooms) + 1; loops*8 < len(rooms) || len(plan.Steps(rooms[0].ID, routes.OnLevel)) != len(level.Rooms) {
			t.Errorf("seed %s level %d: %d loops for %d rooms, or it is in pieces", m.Seed, i+1, loops, len(rooms))
		}
		if i+1 < len(plan.Levels) && len(down) < 2 {
			t.Errorf("seed %s level %d: ways down %v", m.Seed, i+1, down)
		}
		if reached := routes.Where(rooms, func(room *adventure.Room) bool { return open[room.ID] > 0 }); len(reached)*5 < len(rooms)*4 {
			t.Errorf("seed %s level %d: only %d of %d rooms need no secret door", m.Seed, i+1, len(reached), len(rooms))
		}
		checkNoUnlistedOpenings(t, m, plan, level)
	}
	for _, room := range roomsOf(m) {
		if room.Dangerous && plan.IsEntrance(room.ID) {
			t.Errorf("seed %s: an entrance opens on the %s in %s", m.Seed, room.Monsters[0].ID, room.ID)
		}
	}
}

// checkNoUnlistedOpenings proves that the links are all the ways on the map: floor touches other floor only where a
// link meets its room.
func checkNoUnlistedOpenings(t *testing.T, m *adventure.Module, plan *routes.Map, level adventure.Level) {
	t.Helper()
	type owner struct {
		room string
		link *adventure.Link
	}
	owners, doorways := map[adventure.Cell]owner{}, map[[2]adventure.Cell]bool{}
	for _, room := range level.Rooms {
		for _, link := range plan.Ways(room.ID) {
			if end, side := routes.End(link, room.ID); side != 0 {
				doorways[[2]adventure.Cell{end, end.Step(side, -1)}], doorways[[2]adventure.Cell{end.Step(side, -1), end}] = true, true
				for _, c := range link.Cells {
					owners[c] = owner{link: link}
				}
			}
		}
		for _, c := range room.Cells {
			owners[c] = owner{room: room.ID}
		}
	}
	for c, here := range owners {
		for _, d := range grid.Directions() {
			if there, floor := owners[c.Step(d, 1)]; floor && there != here && !doorways[[2]adventure.Cell{c, c.Step(d, 1)}] {
				t.Fatalf("seed %s depth %d: an opening at %v is no link", m.Seed, level.Depth, c)
			}
		}
	}
}

// checkPointers covers keys, secret doors, maps, warnings and wanderers.
func checkPointers(t *testing.T, m *adventure.Module) {
	t.Helper()
	plan := routes.Of(&m.Dungeons[0])
	var reached map[string]int
	for before := -1; len(reached) > before; { // open each lock only once its key has been reached
		before = len(reached)
		held := reached
		reached = plan.Steps(adventure.Outside, func(link *adventure.Link) bool { return link.Kind != adventure.Locked || held[link.Key] > 0 })
	}
	for i, link := range plan.Links {
		if reached[link.To] == 0 {
			t.Errorf("seed %s: %s is shut off by locks", m.Seed, link.To)
		}
		if link.Kind == adventure.Locked {
			without := plan.Steps(adventure.Outside, func(other *adventure.Link) bool { return other != &plan.Links[i] })
			if without[link.Key] == 0 || !slices.ContainsFunc(m.Keys, func(k adventure.Key) bool { return k.At == link.Key && k.To == link.To }) {
				t.Errorf("seed %s: the key to %s, in %q, is missing or behind its door", m.Seed, link.To, link.Key)
			}
		}
		if link.Kind == adventure.Secret && link.Text == "" {
			t.Errorf("seed %s: the secret door to %s has no tell", m.Seed, link.To)
		}
	}
	var hoards []*adventure.Hoard
	for i := range m.Caches {
		hoards = append(hoards, &m.Caches[i].Hoard)
	}
	for _, room := range roomsOf(m) {
		hoards = append(hoards, room.Hoard, room.Carried)
		if plan.IsHidden(room.ID) && room.Hoard == nil && !slices.ContainsFunc(m.Caches, func(c adventure.Cache) bool { return c.At == room.ID }) {
			t.Errorf("seed %s: the hidden room %s has no treasure", m.Seed, room.ID)
		}
		if room.Dangerous {
			checkWarnings(t, m, plan, room)
		}
	}
	for _, h := range slices.DeleteFunc(hoards, (*adventure.Hoard).IsEmpty) {
		for _, found := range h.Maps {
			if !slices.ContainsFunc(m.Caches, func(c adventure.Cache) bool { return c.At == found.To && c.Map != "" && !c.Hoard.IsEmpty() }) {
				t.Errorf("seed %s: a map leads to no cache in %q", m.Seed, found.To)
			}
		}
	}
	for _, level := range plan.Levels {
		for _, w := range level.Wandering {
			if w.From != "" && (plan.Room(w.From).Monsters[0].ID != w.Monster || w.Monsters[0].Count > plan.Room(w.From).Monsters[0].Count) {
				t.Errorf("seed %s: wandering %s are not to be had from %s", m.Seed, w.Monster, w.From)
			}
		}
	}
}

func checkWarnings(t *testing.T, m *adventure.Module, plan *routes.Map, room *adventure.Room) {
	t.Helper()
	if !slices.ContainsFunc(m.Rumours, func(r adventure.Rumour) bool {
		about := plan.Room(r.About)
		return r.True && about != nil && about.Dangerous && about.Monsters[0].ID == room.Monsters[0].ID && plan.Level(about.ID) == plan.Level(room.ID)
	}) {
		t.Errorf("seed %s: no true rumour of the danger in %s", m.Seed, room.ID)
	}
	for _, next := range plan.NextDoor(room.ID) {
		warned := slices.ContainsFunc(m.Signs, func(s adventure.Sign) bool { return s.At == next.ID && s.Of == room.ID })
		if !warned && (next.Monsters == nil || next.Monsters[0].ID != room.Monsters[0].ID) {
			t.Errorf("seed %s: no sign in %s of the danger in %s", m.Seed, next.ID, room.ID)
		}
	}
}

func checkStory(t *testing.T, m *adventure.Module) {
	t.Helper()
	plan := routes.Of(&m.Dungeons[0])
	lies := len(slices.DeleteFunc(slices.Clone(m.Rumours), func(r adventure.Rumour) bool { return r.True }))
	if n := len(m.Rumours); n < 12 || lies*10 < n*3 || lies*10 > n*4 || len(m.Hooks) != 3 {
		t.Errorf("seed %s: %d rumours, %d false, and %d hooks", m.Seed, n, lies, len(m.Hooks))
	}
	for _, f := range m.Factions {
		led := slices.ContainsFunc(m.People, func(p adventure.Person) bool { return p.Name == f.Leader && slices.Contains(f.Rooms, p.At) })
		strays := slices.ContainsFunc(f.Rooms, func(id string) bool { return plan.Room(id).Monsters[0].ID != f.Monster })
		if !led || strays || f.Wants == "" || f.Offers == "" || len(m.Factions) > 1 && len(f.Regards) == 0 {
			t.Errorf("seed %s: faction %+v", m.Seed, f)
		}
	}
	for i, level := range plan.Levels {
		if len(level.Wandering) != 6 || !slices.ContainsFunc(m.People, func(p adventure.Person) bool { return plan.LevelIndex(p.At) == i }) {
			t.Errorf("seed %s level %d: no one to talk to, or %d wanderers", m.Seed, i+1, len(level.Wandering))
		}
	}
	described, named := map[string]bool{}, map[string]bool{}
	for _, room := range roomsOf(m) {
		if described[room.Description] || named[room.Name] || room.Monsters != nil && room.Activity == "" {
			t.Errorf("seed %s: %s (%s) repeats another room, or its monsters are idle", m.Seed, room.ID, room.Name)
		}
		described[room.Description], named[room.Name] = true, true
		if slices.ContainsFunc(room.Furniture, func(piece adventure.Furnishing) bool { return piece.At == room.Label }) {
			t.Errorf("seed %s: the number of %s stands on its furniture", m.Seed, room.ID)
		}
	}
}

func checkTraps(t *testing.T, m *adventure.Module) {
	t.Helper()
	plan := routes.Of(&m.Dungeons[0])
	for _, room := range routes.Where(roomsOf(m), func(room *adventure.Room) bool { return room.Trap != nil }) {
		trap := room.Trap
		if room.Hoard != nil && (trap.Kind == "slope" || trap.Kind == "oblique") || room.Hoard == nil && trap.Kind == "deadly" {
			t.Errorf("seed %s: %s breaks the rule for traps on treasure with a %s", m.Seed, room.ID, trap.Kind)
		}
		if (trap.Kind == "teleport" || trap.Kind == "sinking-room") && (trap.To == "" || trap.To == room.ID) {
			t.Errorf("seed %s: the %s in %s leads nowhere", m.Seed, trap.Kind, room.ID)
		}
		for _, d := range grid.Directions() {
			hasDoor := slices.ContainsFunc(plan.Ways(room.ID), func(link *adventure.Link) bool {
				_, side := routes.End(link, room.ID)
				return side == d && link.Kind == adventure.Door
			})
			if strings.Contains(trap.Clue+trap.Trigger+trap.Effect, "the "+d.String()+" door") && !hasDoor {
				t.Errorf("seed %s: the trap in %s names a %s door that is not there", m.Seed, room.ID, d)
			}
		}
	}
}

func checkStyles(t *testing.T, m *adventure.Module) {
	t.Helper()
	plan := routes.Of(&m.Dungeons[0])
	for _, level := range plan.Levels {
		var cells []adventure.Cell
		for _, room := range level.Rooms {
			cells = append(cells, room.Cells...)
			doors := slices.ContainsFunc(plan.Ways(room.ID), func(link *adventure.Link) bool {
				return link.Kind != adventure.Open && link.Kind != adventure.Secret && !link.Kind.Descends()
			})
			if inCaves := level.Style == adventure.Caves; inCaves != (room.Shape == adventure.Cave) || inCaves && doors {
				t.Errorf("seed %s: %s does not belong in %s", m.Seed, room.ID, level.Style)
			}
		}
		box, floor := grid.Around(cells...), grid.NewSet(cells...)
		lopsided := slices.ContainsFunc(cells, func(c adventure.Cell) bool { return !floor[adventure.Cell{X: box.Min.X + box.Max.X - c.X, Y: c.Y}] })
		if lopsided == (level.Style == adventure.Crypt) {
			t.Errorf("seed %s depth %d: only a crypt is mirrored, and this is %s", m.Seed, level.Depth, level.Style)
		}
	}
}

func checkVariety(t *testing.T, made []*adventure.Module) {
	t.Helper()
	levels, kinds, wanderers, residents, mostShared := 0, 0, 0, 0, 0
	shared, holders := map[[2]string]int{}, map[string][]string{}
	origins := map[string]string{}
	for _, m := range made {
		origins[m.Seed] = m.Dungeons[0].Origin
		for _, level := range m.Dungeons[0].Levels {
			met := map[string]bool{}
			for _, room := range routes.Keyed(level) {
				for _, group := range room.Monsters {
					met[group.ID] = true
				}
				for _, other := range holders[room.Description] {
					if origins[other] == origins[m.Seed] { // two of one origin draw on the same purposes
						continue
					}
					shared[[2]string{m.Seed, other}]++
					mostShared = max(mostShared, shared[[2]string{m.Seed, other}])
				}
				holders[room.Description] = append(holders[room.Description], m.Seed)
			}
			levels, kinds, wanderers = levels+1, kinds+len(met), wanderers+len(level.Wandering)
			for _, w := range level.Wandering {
				if w.From != "" && slices.ContainsFunc(level.Residents, func(r adventure.Resident) bool { return r.Monster == w.Monster }) {
					residents++
				}
			}
		}
	}
	t.Logf("%.2f kinds a level, %d%% of wanderers resident, at most %d of 75 descriptions shared",
		float64(kinds)/float64(levels), 100*residents/wanderers, mostShared)
	if kinds > 7*levels || 2*residents <= wanderers || mostShared*100 >= 15*75 {
		t.Error("want at most 7 kinds, mostly residents, and under 15% shared")
	}
}
