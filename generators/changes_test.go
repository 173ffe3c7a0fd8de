package generators_test

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/sample/changes"
)

func applied(t *testing.T, g *generators.Generator, m *adventure.Module, change adventure.Change) (*adventure.Module, []string) {
	t.Helper()
	after, outcomes, err := g.Apply(m, change)
	if err != nil {
		t.Fatalf("seed %s, %v after %v: %v", m.Seed, change, m.Recipe.Changes, err)
	}
	var changed []string
	for _, o := range outcomes {
		if o.Left == "" {
			changed = append(changed, o.ID)
		}
	}
	return after, changed
}

func TestAnySeriesOfChangesHoldsTogetherAndReplays(t *testing.T) {
	for n, kind := range []string{"module", "dungeon", "hexmap", "module"} {
		g := generatorFor(func(r *adventure.Recipe) {
			r.Kind, r.Dungeon.Levels, r.Dungeon.Rooms, r.Region.Size, r.Appendices = kind, 2, 14, "9x8", []string{"domains", "magic"}
			if n == 3 {
				r.Rules, r.Dungeons, r.Region.Realm, r.Scripts = "bx", 2, "sea", []string{"../scripts/rivals.lua", "../scripts/wounded.lua"}
			}
		})
		for seed := range sample.Few(60) {
			roll, m := dice.NewStream(kind+strconv.Itoa(seed)), sample.Must(g.Generate(strconv.Itoa(seed)))
			for range 5 {
				change := changes.Rolled(roll, m)
				after, changed := applied(t, g, m, change)
				where := fmt.Sprintf("%s %d after %v", kind, seed, after.Recipe.Changes)
				for _, fault := range slices.Concat(staleIn(after), disturbed(m, after, changed, change.Restock != nil)) {
					t.Errorf("%s: %s", where, fault)
				}
				if m = after; t.Failed() {
					return
				}
			}
			recipe := sample.Must(adventure.ParseRecipe("recipe.yaml", sample.Must(m.Recipe.YAML())))
			if n == 3 {
				recipe.Scripts = []string{"../scripts/rivals.lua", "../scripts/wounded.lua"}
			}
			if replayed := sample.Must(sample.Must(generators.New(recipe)).Generate(m.Seed)); !bytes.Equal(sample.Must(replayed.JSON()), sample.Must(m.JSON())) {
				t.Fatalf("%s %d: the recipe gives another module after %v", kind, seed, m.Recipe.Changes)
			}
		}
	}
}

// holdings is who and what is in each room and hex.
type holdings map[string]adventure.Room

func holdingsOf(m *adventure.Module) holdings {
	all := holdings{}
	for _, room := range roomsOf(m) {
		all[room.ID] = *room
	}
	for i := 0; m.Region != nil && i < len(m.Region.Hexes); i++ {
		if h := m.Region.Hexes[i]; h.Site != nil {
			all[h.ID] = adventure.Room{Name: h.Site.Name, Description: h.Site.Description, Stock: adventure.Stock(h.Site.Kind), Encounter: h.Site.Encounter, Hoard: h.Site.Hoard}
		}
	}
	for _, d := range m.Dungeons {
		if entry := all[d.Hex]; d.IsSite() && d.Hex != "" { // what is said of its hex must be true of its areas
			entry.Encounter = d.Household()
			if slices.ContainsFunc(d.Levels[0].Rooms, func(room adventure.Room) bool { return room.Hoard != nil }) {
				entry.Hoard = &adventure.Hoard{}
			}
			all[d.Hex] = entry
		}
	}
	return all
}

func (all holdings) occupant(id string) string {
	if len(all[id].Monsters) == 0 {
		return ""
	}
	return all[id].Monsters[0].ID
}

// staleIn returns each thing that a module says of a place and that is not so.
func staleIn(m *adventure.Module) (faults []string) {
	faults = staleMagicIn(m)
	all := holdingsOf(m)
	check := func(holds bool, format string, args ...any) {
		if !holds {
			faults = append(faults, fmt.Sprintf(format, args...))
		}
	}
	factions, maps, caches := map[string]adventure.Faction{}, map[[2]string]int{}, map[string]bool{}
	for _, f := range m.Factions {
		factions[f.Name] = f
		check(len(f.Rooms) > 0 && !slices.ContainsFunc(f.Rooms, func(id string) bool { return all.occupant(id) != f.Monster }), "%s is not in all of %v", f.Name, f.Rooms)
		check(slices.ContainsFunc(m.People, func(p adventure.Person) bool { return p.Name == f.Leader && slices.Contains(f.Rooms, p.At) }), "%s has no leader", f.Name)
	}
	for _, f := range m.Factions {
		for _, regard := range f.Regards {
			check(factions[regard.Faction].Name != "", "%s regards %s, which is gone", f.Name, regard.Faction)
		}
	}
	for _, p := range m.People {
		check(p.Faction == "" || factions[p.Faction].Leader == p.Name, "%s leads no faction", p.Name)
		for _, id, rest, found := roomid.Cut(p.Text); found; _, id, rest, found = roomid.Cut(rest) {
			check(!strings.HasPrefix(rest, " is safe") || all.occupant(id) == "" && all[id].Trap == nil, "%s says that %s is safe", p.Name, id)
			check(!strings.HasPrefix(rest, " is a haunt") || all.occupant(id) != "", "%s says that %s is a haunt", p.Name, id)
			check(len(id) != 4 || id[0] > '9' || all[id].Stock == "dungeon" || strings.Contains(p.Text, all[id].Name), "%s misnames %s", p.Name, id)
		}
	}
	for _, key := range m.Keys {
		check(!strings.HasPrefix(key.Where, "carried by") || all.occupant(key.At) != "", "no one carries the key in %s", key.At)
	}
	for _, sign := range m.Signs {
		check(all[sign.Of].Dangerous, "a sign warns of %s", sign.Of)
	}
	for _, trouble := range m.Troubles {
		check(all[trouble.About].Stock == "dungeon" || strings.Contains(trouble.Text, all[trouble.About].Name), "the trouble of %s misnames %s", trouble.At, trouble.About)
	}
	count := func(at string, h *adventure.Hoard) {
		for i := 0; h != nil && i < len(h.Maps); i++ {
			if h.Maps[i].To != "" {
				maps[[2]string{at, h.Maps[i].To}]++
			}
		}
	}
	for id, place := range all {
		count(id, place.Hoard)
		count(id, place.Carried)
	}
	for _, cache := range m.Caches {
		if count(cache.At, &cache.Hoard); cache.Map != "" {
			maps[[2]string{cache.Map, cache.At}]--
		}
		caches[cache.At] = true
	}
	for way, surplus := range maps {
		check(surplus == 0, "the maps in %s and the caches in %s differ by %d", way[0], way[1], surplus)
	}
	for _, rumour := range m.Rumours {
		place, peopled := all[rumour.About], all.occupant(rumour.About) != ""
		holds, known := map[string]bool{
			"danger": place.Dangerous, "monster": peopled, "faction": peopled, "lair": place.Stock == "lair", "ruin": place.Stock == "ruin",
			"trap": place.Trap != nil, "treasure": place.Hoard != nil, "magic": place.Hoard != nil && len(place.Hoard.Items) > 0,
			"empty": !peopled && place.Trap == nil, "false-safe": peopled, "false-monster": !peopled, "false-lair": !peopled,
			"false-trap": place.Trap == nil, "false-treasure": place.Hoard == nil && !caches[rumour.About],
		}[rumour.Topic]
		check(!known || holds && rumour.True != strings.HasPrefix(rumour.Topic, "false-"), "the rumour %q of %s is stale", rumour.Topic, rumour.About)
	}
	for _, d := range m.Dungeons {
		for _, level := range d.Levels {
			check(len(level.Wandering) == 6 || d.IsSite(), "%s has %d wanderers", level.Name, len(level.Wandering))
			for _, w := range level.Wandering {
				check(w.From == "" || all.occupant(w.From) == w.Monster, "no %s is in %s to wander", w.Monster, w.From)
			}
		}
	}
	for i := 0; m.Region != nil && i < len(m.Region.Encounters); i++ {
		for _, row := range m.Region.Encounters[i].Rows {
			check(!slices.ContainsFunc(row.Lairs, func(id string) bool { return all.occupant(id) != row.Monster }), "no %s lairs in all of %v", row.Monster, row.Lairs)
		}
	}
	return append(faults, staleArtifacts(m)...)
}

// disturbed returns what a change has altered and should not have, or has left and should not have.
func disturbed(before, after *adventure.Module, changed []string, raided bool) (faults []string) {
	was, now := holdingsOf(before), holdingsOf(after)
	for id, place := range was {
		_, isRoom := roomid.Parse(id)
		place.Means = now[id].Means // these point at other rooms, and TestDangerIsFair checks them
		switch same := bytes.Equal(asJSON(place), asJSON(now[id])); {
		case !slices.Contains(changed, id) && !same:
			faults = append(faults, id+" has changed")
		case !slices.Contains(changed, id):
		case isRoom && (place.Name != now[id].Name || place.Description != now[id].Description || len(place.Furniture)+len(now[id].Furniture) > 0 && !reflect.DeepEqual(place.Furniture, now[id].Furniture)):
			faults = append(faults, id+" has lost its name, description or furniture")
		case raided && now[id].Hoard != nil, !raided && same && isRoom:
			faults = append(faults, id+" has treasure after a raid, or is the same after a reroll")
		}
	}
	touched := func(id string) bool { return slices.Contains(changed, id) }
	for _, key := range before.Keys {
		if !touched(key.At) && !slices.Contains(after.Keys, key) {
			faults = append(faults, "the key in "+key.At+" has changed")
		}
	}
	for _, rumour := range before.Rumours {
		mayFail := rumour.Scripted || slices.Contains([]string{"false-treasure", "false-secret"}, rumour.Topic) // a new cache may be there
		mayFail = mayFail || rumour.Topic == "empty" && slices.ContainsFunc(after.Caches, func(c adventure.Cache) bool { return c.At == rumour.About })
		mayFail = mayFail || rumour.Topic == adventure.PlotTopic && slices.ContainsFunc(after.Dungeons, func(d adventure.Dungeon) bool { return d.Plot.Ended })
		if !touched(rumour.About) && !mayFail && !slices.Contains(after.Rumours, rumour) {
			faults = append(faults, "the rumour of "+rumour.About+" has changed")
		}
	}
	for _, f := range before.Factions {
		if slices.ContainsFunc(f.Rooms, func(id string) bool { return !touched(id) }) &&
			!slices.ContainsFunc(after.Factions, func(other adventure.Faction) bool { return other.Name == f.Name && other.Offers == f.Offers }) {
			faults = append(faults, f.Name+" is gone")
		}
	}
	return faults
}

func TestRestockingFollowsItsOdds(t *testing.T) {
	g := generatorFor(func(r *adventure.Recipe) { r.Kind, r.Dungeon.Levels = "dungeon", 1 })
	var rooms, empty, spread int
	for seed := range sample.Size(200) {
		m := sample.Must(g.Generate(strconv.Itoa(seed)))
		after, changed := applied(t, g, m, adventure.Change{Restock: []string{"A1-1..9"}})
		for _, id := range changed {
			room := routes.Of(&after.Dungeons[0]).Room(id)
			if rooms++; len(room.Aftermath) == 0 || room.Lair {
				t.Errorf("seed %d: %s shows no sign of the party, or is a lair already", seed, id)
			}
			if room.Stock == adventure.Empty {
				empty++
			} else if slices.ContainsFunc(m.Factions, func(f adventure.Faction) bool { return f.Monster == room.Monsters[0].ID }) {
				spread++
			}
		}
	}
	// A half stay empty beside a faction and two thirds elsewhere; a faction takes up to a third.
	if empty*100 < rooms*42 || empty*100 > rooms*75 || spread*100 < rooms*8 || spread*100 > rooms*45 {
		t.Errorf("of %d rooms, %d stay empty and %d go to factions", rooms, empty, spread)
	}
}

func TestIDsAndRanges(t *testing.T) {
	g := generatorFor(func(r *adventure.Recipe) { r.Dungeon.Levels, r.Dungeon.Rooms, r.Region.Size = 2, 9, "5x4" })
	m := sample.Must(g.Generate("1"))
	for given, want := range map[string]string{
		"2-7": "A2-7", "a1-3..5": "A1-3 A1-4 A1-5", "A2-8 .. A2-9, A1–1 A1-1": "A1-1 A2-8 A2-9", "0103..0201": "0103 0104 0201",
		"A1-10": "A1-1 to A1-9", "A1-8..12": "A1-1 to A1-9", "0105": "0101 to 0504", "B1-1": "A1-1 to A1-9, A2-1 to A2-9, 0101 to 0504",
		"A1-5..2": "must run forwards", "A1-5..A2-6": "within one level", " ": "name a room or a hex",
	} {
		_, outcomes, err := g.Apply(m, adventure.Change{Reroll: []string{given}})
		var ids []string
		for _, o := range outcomes {
			ids = append(ids, o.ID)
		}
		if strings.Join(ids, " ") != want && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%q: got %v, %v; want %s", given, ids, err, want)
		}
	}
}
