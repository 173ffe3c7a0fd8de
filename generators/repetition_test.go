package generators_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
)

// prose returns what a referee reads of a module's rooms and sites, but for the rules' own texts on monsters and items.
func prose(m *adventure.Module) (texts []string) {
	type entry struct {
		Description, Activity string
		Looks                 []adventure.Look
		Marks                 []string
		Trap                  *adventure.Trap
		Hoard                 *adventure.Hoard
	}
	var places []entry
	for _, room := range roomsOf(m) {
		var e entry
		sample.Must(e, json.Unmarshal(sample.Must(json.Marshal(room)), &e))
		places = append(places, e)
	}
	for _, h := range m.Region.Hexes {
		var e entry
		sample.Must(e, json.Unmarshal(sample.Must(json.Marshal(h.Site)), &e))
		places = append(places, e)
	}
	for _, e := range places {
		texts = append(texts, e.Description, e.Activity)
		texts = append(texts, e.Marks...)
		for _, look := range e.Looks {
			texts = append(texts, look.Text)
		}
		if e.Trap != nil {
			texts = append(texts, e.Trap.Clue, e.Trap.Trigger, e.Trap.Effect)
		}
		if e.Hoard != nil {
			texts = append(texts, e.Hoard.Where, e.Hoard.Found)
		}
	}
	return texts
}

func runsOfFive(texts []string) (runs []string) {
	for _, text := range texts {
		words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
		for i := 0; i+5 <= len(words); i++ {
			runs = append(runs, strings.Join(words[i:i+5], " "))
		}
	}
	return runs
}

func peopleOf(m *adventure.Module) (names []string) {
	for _, p := range m.People {
		names = append(names, p.Name)
	}
	for _, hired := range m.Region.Town.Retainers {
		names = append(names, hired.Name)
	}
	return append(names, m.Dungeons[0].Plot.Villain.Name)
}

// familiar returns the percentage of the things in the nth of each ten modules that one before it had.
func familiar(made []*adventure.Module, nth int, things func(*adventure.Module) []string) int {
	known, all := 0, 0
	for ten := range slices.Chunk(made, 10) {
		met := map[string]bool{}
		for _, m := range ten[:nth-1] {
			for _, thing := range things(m) {
				met[thing] = true
			}
		}
		for _, thing := range things(ten[nth-1]) {
			if all++; met[thing] {
				known++
			}
		}
	}
	return 100 * known / all
}

func TestATenthModuleIsStillNew(t *testing.T) {
	made := generateAll(t, generatorFor(func(*adventure.Recipe) {}), sample.Size(200))
	runs := func(m *adventure.Module) []string { return runsOfFive(prose(m)) }
	fifth, tenth, names := familiar(made, 5, runs), familiar(made, 10, runs), familiar(made, 10, peopleOf)
	t.Logf("read before: %d%% of a fifth module and %d%% of a tenth; %d%% of its people's names", fifth, tenth, names)
	slack := 0
	if len(made) < 200 { // two series swing by whether an origin comes twice
		slack = 15
	}
	if fifth > 35+slack || tenth > 55+slack || names > 10 {
		t.Error("want at most 35%, 55% and 10%")
	}
}

func TestNoDealtRowHasANeedUnmet(t *testing.T) {
	isDeepWater := func(work adventure.Work) bool { return work.Kind == adventure.DeepWater }
	truths := map[string]func(*routes.Map, *adventure.Room) bool{
		"built":   func(plan *routes.Map, room *adventure.Room) bool { return plan.Level(room.ID).Style != adventure.Caves },
		"natural": func(plan *routes.Map, room *adventure.Room) bool { return plan.Level(room.ID).Style == adventure.Caves },
		"small":   func(_ *routes.Map, room *adventure.Room) bool { return len(room.Cells) <= 12 },
		"large":   func(_ *routes.Map, room *adventure.Room) bool { return len(room.Cells) >= 30 },
		"wet": func(_ *routes.Map, room *adventure.Room) bool {
			return len(room.Water) > 0 || slices.ContainsFunc(room.Works, isDeepWater)
		},
		"entrance": func(plan *routes.Map, room *adventure.Room) bool { return plan.IsEntrance(room.ID) },
		"hidden":   func(plan *routes.Map, room *adventure.Room) bool { return plan.IsHidden(room.ID) },
		"tomb":     func(plan *routes.Map, _ *adventure.Room) bool { return plan.Origin == "tomb" },
	}
	rows := "  - Any.\n"
	for _, fact := range slices.Sorted(maps.Keys(truths)) {
		rows += fmt.Sprintf("  - {text: Needs-%s., needs: %[1]s}\n", fact)
	}
	file := filepath.Join(t.TempDir(), "tagged.yaml")
	sample.Must(file, os.WriteFile(file, []byte("room-detail:\n"+rows+"container-light:\n"+rows+"treasure-kept:\n"+rows), 0o600))
	dealt := map[string]int{}
	for _, m := range generateAll(t, generatorFor(func(r *adventure.Recipe) { r.Kind, r.Tables = "dungeon", []string{file} }), sample.Size(200)) {
		plan := routes.Of(&m.Dungeons[0])
		for _, room := range roomsOf(m) {
			for _, found := range regexp.MustCompile(`Needs-(\w+)`).FindAllSubmatch(sample.Must(json.Marshal(room)), -1) {
				if dealt[string(found[1])]++; !truths[string(found[1])](plan, room) {
					t.Errorf("seed %s: %s is not %s", m.Seed, room.ID, found[1])
				}
			}
		}
	}
	if len(dealt) < len(truths)-1 {
		t.Errorf("only these were dealt: %v", dealt)
	}
}
