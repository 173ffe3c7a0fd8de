package generators_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
)

func extended(m *adventure.Module, by adventure.Extend) (*adventure.Module, error) {
	after, _, err := sample.Must(generators.New(m.Recipe)).Apply(m, adventure.Change{Extend: &by})
	return after, err
}

func wildHex(m *adventure.Module) string {
	i := slices.IndexFunc(m.Region.Hexes, func(h adventure.Hex) bool {
		return h.Site != nil && h.Site.Kind == adventure.LairSite && h.Terrain != "water"
	})
	if i < 0 {
		i = slices.IndexFunc(m.Region.Hexes, func(h adventure.Hex) bool { return h.Site == nil && h.Terrain != "water" })
	}
	return m.Region.Hexes[i].ID
}

// waysDown returns those to the last level.
func waysDown(d *adventure.Dungeon) []adventure.Link {
	plan := routes.Of(d)
	return slices.DeleteFunc(slices.Clone(d.Links), func(l adventure.Link) bool { return !l.Kind.Descends() || plan.LevelIndex(l.To) != len(d.Levels)-1 })
}

// digFaults compares a dungeon before and after a level is dug.
func digFaults(before, after *adventure.Module) (faults []string) {
	check := func(holds bool, format string, args ...any) {
		if !holds {
			faults = append(faults, fmt.Sprintf(format, args...))
		}
	}
	old, d := &before.Dungeons[0], &after.Dungeons[0]
	plan, level := routes.Of(d), d.Levels[len(d.Levels)-1]
	for i, was := range old.Levels {
		now := d.Levels[i]
		now.Width, now.Height, now.LooseEnds = was.Width, was.Height, was.LooseEnds
		check(sameJSON(was, now), "level %d has changed", i+1)
	}
	check(sameJSON(old.Links, d.Links[:len(old.Links)]), "the old links have changed")
	check(sameJSON(old.Plot, d.Plot), "the plot has changed")
	for _, key := range after.Keys[len(before.Keys):] {
		check(plan.LevelIndex(key.At) == len(old.Levels), "a new key is in %s", key.At)
	}
	for _, cache := range after.Caches[len(before.Caches):] {
		check(plan.Room(cache.At) == nil || plan.LevelIndex(cache.At) == len(old.Levels), "a new cache is in %s", cache.At)
	}
	ways := waysDown(d)
	check(len(ways) >= 2, "there are %d ways down", len(ways))
	for _, way := range ways {
		top := plan.Room(way.From)
		if d.Plot != nil && !plan.Level(way.From).Imported {
			check(top.ID != d.Plot.Villain.At && !slices.Contains(plan.NextDoor(d.Plot.Villain.At), top), "%s is in or beside the finale", top.ID)
		}
		check(!slices.ContainsFunc(top.Furniture, func(f adventure.Furnishing) bool { return slices.Contains(way.Cells, f.At) }), "furniture is on the stairs of %s", top.ID)
	}
	stake := plan.Room(level.Stake.At)
	check(len(stake.Monsters) > 0 && stake.Hoard.Value > 0 && level.Stake.Text != "", "the stake in %s is bare", stake.ID)
	check(slices.ContainsFunc(after.Rumours, func(r adventure.Rumour) bool { return r.About == stake.ID }), "no rumour tells of the stake")
	return append(faults, newFaults(staleIn(before), staleIn(after))...)
}

func TestALevelIsDugWithoutMovingAnythingAbove(t *testing.T) {
	stored := sample.Must(adventure.ParseModule("module.json", sample.Must(os.ReadFile("../cmd/gen/testdata/stored/format-1/module.json"))))
	stored.Recipe.Tables, stored.Recipe.Use, stored.Recipe.Scripts = nil, nil, nil
	for seed := range sample.Size(40) {
		m := stored
		if seed > 0 {
			r := adventure.DefaultRecipe()
			r.Kind, r.Rules, r.Dungeon.Levels, r.Dungeon.Rooms = "dungeon", []string{"dd", "bx", "pmt"}[seed%3], 1+seed%2, 8+seed%17
			if seed%5 == 0 {
				r.Dungeon.Plot = adventure.None
			}
			m = generate(r, seed)
		}
		for range 2 {
			after, err := extended(m, adventure.Extend{Level: "A"})
			if err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			for _, fault := range digFaults(m, after) {
				t.Errorf("seed %d: %s", seed, fault)
			}
			m = after
		}
	}
}

func TestTheSmallestDungeonsCanBeDugBelow(t *testing.T) {
	for seed := range sample.Size(70) {
		r := adventure.DefaultRecipe()
		r.Kind, r.Dungeon.Levels, r.Dungeon.Rooms = "dungeon", 1, 1+seed%7
		if _, err := extended(generate(r, seed), adventure.Extend{Level: "A"}); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}

func TestAMapsLooseStairsLeadToTheLevelDugBelow(t *testing.T) {
	const drawn = `
#################
#....#####......#
#E...+...+......#
#....#####.....>#
##+#########+####
#....#####......#
#.>..#####......#
#################
`
	r := adventure.DefaultRecipe()
	r.Kind, r.Dungeon.Levels, r.Dungeon.Map = "dungeon", 1, filepath.Join(t.TempDir(), "level.txt")
	if err := os.WriteFile(r.Dungeon.Map, []byte(drawn), 0o600); err != nil {
		t.Fatal(err)
	}
	g := sample.Must(generators.New(r))
	for seed := range sample.Size(40) {
		m := sample.Must(g.Generate(fmt.Sprint(seed)))
		after, _, err := g.Apply(m, adventure.Change{Extend: &adventure.Extend{Level: "A"}})
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		loose, ways := m.Dungeons[0].Levels[0].LooseEnds, waysDown(&after.Dungeons[0])
		used := func(end adventure.Link) bool {
			return slices.ContainsFunc(ways, func(way adventure.Link) bool { return slices.Equal(way.Cells, end.Cells) })
		}
		if len(loose) != 2 || !used(loose[0]) || !used(loose[1]) || len(ways) != 2 || len(after.Dungeons[0].Levels[0].LooseEnds) > 0 {
			t.Errorf("seed %d: the stairs %v became %v", seed, loose, ways)
		}
		for _, fault := range digFaults(m, after) {
			t.Errorf("seed %d: %s", seed, fault)
		}
	}
}

func TestADeeperStakeOutlastsThePlotAndGoesWhenItIsWon(t *testing.T) {
	r := adventure.DefaultRecipe()
	r.Kind, r.Dungeon.Levels, r.Dungeon.Rooms = "dungeon", 1, 12
	m, g := sample.Must(extended(generate(r, 1), adventure.Extend{Level: "A"})), sample.Must(generators.New(r))
	stake := *m.Dungeons[0].Levels[1].Stake
	win := func(id string) {
		after, _, err := g.Apply(m, adventure.Change{Mark: &adventure.Mark{Cleared: []string{id}}})
		m = sample.Must(after, err)
	}
	win(m.Dungeons[0].Plot.Villain.At)
	if now := m.Dungeons[0].Levels[1].Stake; !m.Dungeons[0].Plot.Ended || now == nil || *now != stake {
		t.Fatalf("with the plot ended, the stake is %v", now)
	}
	win(stake.At)
	if m.Dungeons[0].Levels[1].Stake != nil || slices.ContainsFunc(m.Hooks, func(h adventure.Hook) bool { return h.About == stake.At }) {
		t.Error("the stake or its hook is left")
	}
}

func smallModule(lang string, seed int) *adventure.Module {
	r := adventure.DefaultRecipe()
	r.Lang, r.Dungeon.Levels, r.Dungeon.Rooms, r.Region.Size = lang, 1, 14, "9x8"
	return generate(r, seed)
}

func TestAnAddedDungeonIsHookedIntoTheTownAndRepeatsNothing(t *testing.T) {
	for seed := range sample.Size(20) {
		m := smallModule("en", seed)
		at := wildHex(m)
		after := sample.Must(extended(m, adventure.Extend{Dungeon: &adventure.AddedDungeon{Hex: at, Party: "4x5"}}))
		first, d := after.Dungeons[0], after.Dungeons[1]
		patron := slices.ContainsFunc(after.People, func(p adventure.Person) bool { return p.Name == d.Plot.Patron && p.At == m.Region.Home })
		for fault, holds := range map[string]bool{
			"it is not B, at its hex and depth": d.ID == "B" && d.Hex == at && d.Days > 0 && d.Levels[0].Depth == 5,
			"it has no patron":                  patron,
			"no hook leads there":               slices.ContainsFunc(after.Hooks, func(h adventure.Hook) bool { return h.About == at }),
			"no rumour tells of it":             slices.ContainsFunc(after.Rumours, func(r adventure.Rumour) bool { return r.About == at }),
			"its clock strikes nowhere":         slices.ContainsFunc(d.Plot.Clock, func(s adventure.Step) bool { return s.Strikes != "" }),
			"no clue leads there":               first.Plot.Onward != nil && strings.Contains(first.Plot.Onward.Text, at),
			"the first dungeon has changed":     sameJSON(first.Levels, m.Dungeons[0].Levels),
			"its origin or plot is the first's": d.Origin != first.Origin && d.Plot.Kind != first.Plot.Kind,
		} {
			if !holds {
				t.Errorf("seed %d: %s", seed, fault)
			}
		}
		for _, fault := range slices.Concat(newFaults(staleIn(m), staleIn(after)), repeatsIn(after)) {
			t.Errorf("seed %d: %s", seed, fault)
		}
	}
}

// repeatsIn returns the rooms, traps and names that a module has twice.
func repeatsIn(m *adventure.Module) (faults []string) {
	seen := map[string]bool{}
	note := func(what, text string) {
		if seen[what+text] {
			faults = append(faults, fmt.Sprintf("the %s %q comes twice", what, text))
		}
		seen[what+text] = true
	}
	for _, room := range roomsOf(m) {
		if room.Stock != adventure.Junction {
			note("room", room.Description[:min(len(room.Description), 50)])
		}
		if room.Trap != nil {
			note("trap", room.Trap.Clue+room.Trap.Effect)
		}
	}
	for _, p := range m.People {
		note("name", p.Name)
	}
	for _, f := range m.Factions {
		note("faction", f.Name)
	}
	return faults
}

func TestASeedIsExtendedAlikeInBothLanguages(t *testing.T) {
	for seed := range sample.Size(10) {
		var gists []string
		for _, lang := range []string{"en", "fr"} {
			m := smallModule(lang, seed)
			m = sample.Must(extended(m, adventure.Extend{Level: "A"}))
			m = sample.Must(extended(m, adventure.Extend{Dungeon: &adventure.AddedDungeon{Hex: wildHex(m)}}))
			gist := fmt.Sprintln(m.Dungeons[1].Origin, m.Dungeons[1].Plot.Kind)
			for _, room := range roomsOf(m) {
				gist += fmt.Sprintln(room.ID, room.Stock, len(room.Monsters), room.Furniture)
			}
			gists = append(gists, gist)
		}
		for i, line := range strings.Split(gists[0], "\n") {
			if other := strings.Split(gists[1], "\n")[i]; line != other {
				t.Errorf("seed %d: %s in English, and %s in French", seed, line, other)
				break
			}
		}
	}
}

func TestWhatCannotBeAddedIsRefusedByName(t *testing.T) {
	r := adventure.DefaultRecipe()
	r.Dungeon.Levels, r.Dungeon.Rooms, r.Region.Size = 30, 1, "9x8"
	r.Place = map[string]adventure.SetPiece{"0101": {Terrain: "water"}, "0102": {Terrain: "hills", Site: "ruin"}, "0103": {Terrain: "hills", Empty: true}}
	m := generate(r, 1)
	for want, by := range map[string]adventure.Extend{
		"has 30 levels":       {Level: "A"},
		`"Q"`:                 {Level: "Q"},
		"settlement":          {Dungeon: &adventure.AddedDungeon{Hex: m.Region.Home}},
		"another dungeon":     {Dungeon: &adventure.AddedDungeon{Hex: m.Dungeons[0].Hex}},
		"open water":          {Dungeon: &adventure.AddedDungeon{Hex: "0101"}},
		"set piece":           {Dungeon: &adventure.AddedDungeon{Hex: "0102"}},
		"5050":                {Dungeon: &adventure.AddedDungeon{Hex: "5050"}},
		"A1-1":                {Dungeon: &adventure.AddedDungeon{Hex: "A1-1"}},
		"levels must be from": {Dungeon: &adventure.AddedDungeon{Hex: "0103", Levels: new(0)}},
		"15,000":              {Dungeon: &adventure.AddedDungeon{Hex: "0103", Levels: new(30), Rooms: new(500)}},
		"bakery":              {Dungeon: &adventure.AddedDungeon{Hex: "0103", Origin: "bakery"}},
		"picnic":              {Dungeon: &adventure.AddedDungeon{Hex: "0103", Plot: "picnic"}},
	} {
		if _, err := extended(m, by); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want a refusal with %s, got %v", want, err)
		}
	}
}

func sameJSON[T any](a, b T) bool {
	return bytes.Equal(sample.Must(json.Marshal(a)), sample.Must(json.Marshal(b)))
}
