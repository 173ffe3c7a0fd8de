package generators_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
)

func checkMechanisms(t *testing.T, m *adventure.Module) {
	t.Helper()
	plan, used, counts := routes.Of(&m.Dungeons[0]), map[string]bool{}, map[int]int{}
	for _, mechanism := range m.Mechanisms {
		counts[plan.LevelIndex(mechanism.Rooms[0])]++
		for _, part := range mechanism.Parts {
			room := plan.Room(part.At)
			if used[room.ID] || room.Stock == adventure.Plotted || room.Stock == adventure.Junction {
				t.Errorf("seed %s: %s is not free for a %s", m.Seed, room.ID, mechanism.Kind)
			}
			used[room.ID] = true
			for _, other := range mechanism.Rooms {
				if other != room.ID && !strings.Contains(part.Text, roomid.Ref(other)) {
					t.Errorf("seed %s: %q does not name %s", m.Seed, part.Text, other)
				}
			}
			if !isDrawn(plan, room, part.Name) {
				t.Errorf("seed %s: the map lacks the %s in %s", m.Seed, part.Name, room.ID)
			}
		}
	}
	for i, level := range plan.Levels {
		if rooms := len(routes.Keyed(level)); rooms >= 25 && counts[i] < 2 || rooms >= 8 && counts[i] < 1 || rooms < 8 && counts[i] > 0 {
			t.Errorf("seed %s: %d mechanisms on level %d, of %d rooms", m.Seed, counts[i], i+1, rooms)
		}
	}
}

// isDrawn knows what a reader would look for on the map, by a part's name.
func isDrawn(plan *routes.Map, room *adventure.Room, name string) bool {
	barred := func(test func(*adventure.Link) bool) bool {
		return slices.ContainsFunc(plan.Ways(room.ID), func(link *adventure.Link) bool {
			_, side := routes.End(link, room.ID)
			return link.Bar != nil && test(link) && strings.Contains(room.Description, " "+side.String())
		})
	}
	stands := func(kind string) bool {
		return slices.ContainsFunc(room.Furniture, func(piece adventure.Furnishing) bool { return piece.Kind == kind })
	}
	switch name {
	case "Portcullis":
		return barred(func(link *adventure.Link) bool { return link.Kind == adventure.Portcullis })
	case "Door":
		return barred(func(link *adventure.Link) bool { return link.Kind == adventure.Door })
	case "Sump", "Flooded passage", "Hot water":
		return barred(func(link *adventure.Link) bool { return len(link.Water) > 0 })
	case "Flooded vault", "Milky pool", "Keg":
		return len(room.Water) > 0
	case "Sentry", "Mastiff", "Porter", "Idol", "Soldier", "She-bear":
		return stands("statue")
	case "Winch", "Windlass", "Pump", "Sluice":
		return stands("wheel")
	case "Boulder", "Fungus", "Web", "Well", "Fountain", "Hearth", "Cage":
		return stands(strings.ToLower(name))
	case "Inlay", "Wings", "Daub":
		return slices.ContainsFunc(plan.Ways(room.ID), func(link *adventure.Link) bool { return link.Kind == adventure.Secret })
	}
	return true
}

func TestSmallLevelsHaveAMechanismFromEightRooms(t *testing.T) {
	for _, style := range []adventure.Style{adventure.Halls, adventure.Crypt, adventure.Caves} {
		for _, rooms := range []int{7, 8, 12} {
			for _, m := range modules(t, sample.Few(200), func(r *adventure.DungeonRecipe) { r.Style, r.Levels, r.Rooms = style, 1, rooms }) {
				checkMechanisms(t, m)
				if faults := strandings(m.Dungeons[0]); faults != nil {
					t.Errorf("%s, seed %s: %q", style, m.Seed, faults)
				}
			}
		}
	}
}

func checkTwelveKindsOfMechanism(t *testing.T, twenty []*adventure.Module) {
	t.Helper()
	kinds := map[string]int{}
	for _, m := range twenty {
		for _, mechanism := range m.Mechanisms {
			kinds[mechanism.Kind]++
		}
	}
	if len(kinds) < 12 {
		t.Errorf("the only mechanisms are %v", kinds)
	}
}

func TestThePlainBookHasNoMechanism(t *testing.T) {
	m := modules(t, 1, func(r *adventure.DungeonRecipe) { r.Plot, r.Cohesion = adventure.None, 0 })[0]
	if m.Mechanisms != nil {
		t.Errorf("%+v", m.Mechanisms)
	}
}

func TestMechanismsOutlastChangesAndYieldToSetPieces(t *testing.T) {
	made := func(change func(*adventure.Recipe)) *adventure.Module {
		return sample.Must(generatorFor(func(r *adventure.Recipe) {
			r.Kind = "dungeon"
			change(r)
		}).Generate("5"))
	}
	first := made(func(*adventure.Recipe) {})
	ends := first.Mechanisms[0].Rooms
	changed := made(func(r *adventure.Recipe) { r.Changes = []adventure.Change{{Reroll: ends}, {Restock: ends}} })
	checkMechanisms(t, changed)
	if !reflect.DeepEqual(changed.Mechanisms, first.Mechanisms) {
		t.Errorf("after changes: %+v", changed.Mechanisms)
	}
	placed := made(func(r *adventure.Recipe) { r.Place = map[string]adventure.SetPiece{ends[0]: {Description: "Bare."}} })
	checkMechanisms(t, placed)
	if slices.ContainsFunc(placed.Mechanisms, func(m adventure.Mechanism) bool { return slices.Contains(m.Rooms, ends[0]) }) {
		t.Errorf("the set piece in %s has a mechanism", ends[0])
	}
}

func TestValidateRefusesABrokenMechanism(t *testing.T) {
	for want, spoil := range map[string]func(*adventure.Module){
		`there is no room "A9-9"`: func(m *adventure.Module) { m.Mechanisms[0].Parts[0].At = "A9-9" },
		"a part in each":          func(m *adventure.Module) { m.Mechanisms[0].Parts = nil },
		"nothing opens its bar": func(m *adventure.Module) {
			link := &m.Dungeons[0].Links[0]
			link.Bar = &adventure.Bar{Before: link.To, Control: "A9-9"}
		},
	} {
		m := modules(t, 1, nil)[0]
		spoil(m)
		err := adventure.Validate(m)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAShortCutHasAWayRoundThatIsNotBarred(t *testing.T) {
	for _, m := range modules(t, sample.Size(200), func(r *adventure.DungeonRecipe) { r.Levels, r.Rooms = 1, 33 }) {
		plan := routes.Of(&m.Dungeons[0])
		for _, gate := range plan.Links {
			if gate.Bar == nil {
				continue
			}
			round := plan.Steps(gate.From, func(link *adventure.Link) bool { return link.Bar == nil && link.Kind != adventure.Secret })
			claimed := slices.ContainsFunc(m.Mechanisms, func(mechanism adventure.Mechanism) bool {
				last := mechanism.Parts[len(mechanism.Parts)-1]
				return last.At == gate.Bar.Before && strings.Contains(last.Text, "It is a short cut")
			})
			if claimed && round[gate.To] == 0 {
				t.Errorf("seed %s: no open way goes round the short cut from %s", m.Seed, gate.Bar.Before)
			}
		}
	}
}
