package weave_test

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon/dress"
	"github.com/delvepress/delvepress/generators/internal/dungeon/stock"
	"github.com/delvepress/delvepress/generators/internal/tabletest"
	"github.com/delvepress/delvepress/generators/internal/weave"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/table"
)

// woven is a dungeon after the weave, and a copy of it from before.
type woven struct {
	*adventure.Module
	plan   *routes.Map
	before adventure.Dungeon
	r      table.Roller
}

func copyOf[T any](value T) (twin T) {
	sample.Must(0, json.Unmarshal(sample.Must(json.Marshal(value)), &twin))
	return twin
}

func eachWoven(t *testing.T, check func(*testing.T, woven)) {
	for seed := range sample.Size(50) {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			r, recipe := tabletest.Roller(t, "dd", "en"), adventure.DefaultRecipe()
			dealer := r.Dealer()
			dungeon, founder, err := dress.Shape(r, dealer, "A", recipe.Dungeon, nil, true)
			if err != nil {
				t.Fatal(err)
			}
			m := &adventure.Module{Recipe: recipe, Dungeons: []adventure.Dungeon{dungeon}}
			plan := routes.Of(&m.Dungeons[0])
			stock.Rooms(r, dealer, plan, recipe)
			before := copyOf(m.Dungeons[0])
			weave.Dungeon(r, dealer, m, plan, founder)
			check(t, woven{m, plan, before, r})
		})
	}
}

// targets returns the rooms that factions, people, keys, caches, signs, rumours and hooks point at.
func (w woven) targets() (ids []string) {
	for _, f := range w.Factions {
		ids = append(ids, f.Rooms...)
	}
	for _, p := range w.People {
		ids = append(ids, p.At)
	}
	for _, k := range w.Keys {
		ids = append(ids, k.At, k.To)
	}
	for _, c := range w.Caches {
		ids = append(ids, c.At)
	}
	for _, s := range w.Signs {
		ids = append(ids, s.At, s.Of)
	}
	for _, r := range w.Rumours {
		ids = append(ids, r.About)
	}
	for _, h := range w.Hooks {
		ids = append(ids, h.About)
	}
	return ids
}

func TestTheWeavePointsAtRealRoomsAndAltersNone(t *testing.T) {
	eachWoven(t, func(t *testing.T, w woven) {
		for _, id := range w.targets() {
			if w.plan.Room(id) == nil {
				t.Errorf("there is no room %q", id)
			}
		}
		if len(w.Rumours) < 12 || len(w.Hooks) != 3 {
			t.Errorf("%d rumours and %d hooks", len(w.Rumours), len(w.Hooks))
		}
		for _, was := range routes.Keyed(w.before.Levels...) {
			now := copyOf(w.plan.Room(was.ID))
			if now.Stock != was.Stock || now.Description != was.Description || !cmp.Equal(now.Monsters, was.Monsters) ||
				was.Hoard != nil && now.Hoard.Value != was.Hoard.Value {
				t.Errorf("%s has changed:\n%s", was.ID, cmp.Diff(was, now))
			}
		}
	})
}

func TestAMendWithNothingBrokenChangesNothing(t *testing.T) {
	eachWoven(t, func(t *testing.T, w woven) {
		want := sample.Must(w.JSON())
		weave.Before(w.r, w.r, w.Module).Mend(w.r.At("mend"), w.r.Dealer(), w.Module)
		if diff := cmp.Diff(string(want), string(sample.Must(w.JSON()))); diff != "" {
			t.Error(diff)
		}
	})
}

func TestAFactionGoesWithTheLastOfItsRooms(t *testing.T) {
	fallen := 0
	eachWoven(t, func(t *testing.T, w woven) {
		if len(w.Factions) == 0 {
			return
		}
		fallen++
		faction, revision := copyOf(w.Factions[0]), weave.Before(w.r, w.r, w.Module)
		revision.Toll = weave.Toll{Looted: true, Slain: true}
		for _, id := range faction.Rooms {
			room := w.plan.Room(id)
			revision.Rooms[id] = *room
			room.Stock, room.Encounter, room.Hoard = adventure.Empty, adventure.Encounter{}, nil
		}
		revision.Mend(w.r.At("mend"), w.r.Dealer(), w.Module)
		if text := string(sample.Must(w.JSON())); strings.Contains(text, faction.Name) {
			t.Errorf("%s are still spoken of", faction.Name)
		}
	})
	if fallen == 0 {
		t.Error("no dungeon had a faction")
	}
}
