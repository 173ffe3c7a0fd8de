package generators_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/sample"
)

// regions generates the seeds from 1 to count, as hex maps unless change says otherwise.
func regions(t *testing.T, count int, change func(*adventure.Recipe)) []*adventure.Module {
	t.Helper()
	return generateAll(t, generatorFor(func(r *adventure.Recipe) {
		r.Kind = "hexmap"
		change(r)
	}), count)
}

// atlas indexes a region.
type atlas struct {
	*adventure.Module
	hex.Grid
}

func atlasOf(m *adventure.Module) atlas {
	return atlas{m, m.Region.Grid()}
}

func (a atlas) at(id string) adventure.Hex { return a.Region.Hexes[a.Index(a.At(id))] }

func kindOf(h adventure.Hex) adventure.SiteKind {
	if h.Site == nil {
		return ""
	}
	return h.Site.Kind
}

func TestAnyRegionHangsTogether(t *testing.T) {
	roll := dice.NewStream("regions")
	for n := range sample.Size(400) {
		recipe := adventure.DefaultRecipe()
		most := dice.Pick(roll, []int{4, 8, 24, 24, 24, 99})
		size := hex.Grid{Width: roll.Between(3, most), Height: roll.Between(3, most)}
		if n < 2 {
			size = hex.Grid{Width: 3 + 96*n, Height: 3 + 96*n}
		}
		recipe.Dungeons, recipe.Dungeon.Levels, recipe.Dungeon.Rooms = roll.Between(1, min(size.Width*size.Height/4, 4)), 1, 9
		recipe.Region = adventure.RegionRecipe{
			Size: size.String(), Climate: "any", Keyed: []int{20, 33, 0, 60}[n%4], Terrain: dice.Pick(roll, []string{"natural", "natural", "book"}),
			Realm: dice.Pick(roll, []string{"land", "land", "land", "sea", "sky"}),
		}
		t.Run(fmt.Sprint(n, recipe.Region), func(t *testing.T) {
			t.Parallel()
			g, err := generators.New(recipe)
			if err != nil {
				t.Fatal(err)
			}
			m, err := g.Generate(strconv.Itoa(n)) // which validates neighbours, slopes and references
			if err != nil {
				t.Fatal(err)
			}
			checkWays(t, atlasOf(m))
			checkSites(t, atlasOf(m))
			checkOneWorld(t, atlasOf(m))
		})
	}
}

func checkWays(t *testing.T, a atlas) {
	t.Helper()
	wet, onward := map[string]bool{}, map[string]string{}
	for _, river := range a.Region.Rivers {
		source, mouth := a.at(river[0]), a.at(river[len(river)-1])
		if !slices.Contains([]string{"water", "swamp", "storm", "tempest"}, mouth.Terrain) && !a.OnEdge(a.At(mouth.ID)) {
			t.Errorf("a river ends in %s at %s", mouth.Terrain, mouth.ID)
		}
		if a.Recipe.Region.Terrain == "natural" && a.Region.Realm == "land" && !slices.Contains([]string{"hills", "mountains", "arctic"}, source.Terrain) {
			t.Errorf("a river rises in %s at %s", source.Terrain, source.ID)
		}
		for i, id := range river[:len(river)-1] {
			if next := river[i+1]; onward[id] != "" && onward[id] != next || a.at(next).Elevation > a.at(id).Elevation {
				t.Errorf("a river forks or climbs at %s", id)
			}
			onward[id], wet[id], wet[river[i+1]] = river[i+1], true, true
		}
	}
	joined := map[hex.Hex][]hex.Hex{}
	for _, road := range a.Region.Roads {
		for i, id := range road {
			if h := a.at(id); h.Terrain == "water" || a.Region.Realm == "land" && wet[id] && h.Crossing == "" {
				t.Errorf("a road is in the water at %s", id)
			}
			if i > 0 {
				here, before := a.At(id), a.At(road[i-1])
				joined[here], joined[before] = append(joined[here], before), append(joined[before], here)
			}
		}
	}
	home := a.At(a.Region.Home)
	byRoad, _, _ := a.Explore(home, func(from, to hex.Hex) int {
		if slices.Contains(joined[from], to) {
			return 1
		}
		return hex.Blocked
	}, nil)
	for _, h := range a.Spread(home, func(h hex.Hex) bool { return a.at(h.String()).Terrain != "water" }) {
		if _, reached := byRoad.Cost[h]; !reached && kindOf(a.at(h.String())) == adventure.TownSite {
			t.Errorf("no road joins the town in %s to home", h)
		}
	}
}

func checkSites(t *testing.T, a atlas) {
	t.Helper()
	names := map[string]bool{}
	for _, h := range a.Region.Hexes {
		kind := kindOf(h)
		if kind != "" && h.Terrain == "water" || kind == adventure.VillageSite && a.Region.Realm != "land" {
			t.Errorf("a %s in %s at %s", kind, h.Terrain, h.ID)
		}
		if kind.IsSettled() {
			if names[h.Site.Name] || !slices.ContainsFunc(a.People, func(p adventure.Person) bool { return p.At == h.ID }) {
				t.Errorf("%s in %s repeats a name, or has no ruler", h.Site.Name, h.ID)
			}
			names[h.Site.Name] = true
		}
		if limits, counted := map[adventure.SiteKind][2]int{"village": {100, 400}, "town": {1000, 6000}}[kind]; counted {
			troubled := slices.ContainsFunc(a.Troubles, func(tr adventure.Trouble) bool { return tr.At == h.ID && a.at(tr.About).Site != nil })
			if !troubled || h.Site.Population < limits[0] || h.Site.Population > limits[1] {
				t.Errorf("the %s in %s has %d people, or no trouble", kind, h.ID, h.Site.Population)
			}
		}
		if kind == adventure.LairSite && (!h.Site.Lair || h.Terrain == "mountains" &&
			slices.Contains([]string{"kraken", "leviathan", "sea-serpent", "merman", "giant-squid"}, h.Site.Monsters[0].ID)) {
			t.Errorf("the lair in %s holds %s", h.ID, h.Site.Monsters[0].ID)
		}
	}
	town := a.Region.Town
	townsfolk := slices.DeleteFunc(slices.Clone(a.People), func(p adventure.Person) bool { return p.At != a.Region.Home })
	if kindOf(a.at(a.Region.Home)) != adventure.TownSite || len(townsfolk) < 7 || len(town.Places) < 4 || len(town.Retainers) == 0 ||
		len(town.Mercenaries) == 0 || len(town.Specialists) == 0 || a.Region.Realm != "land" && len(town.Ships) == 0 {
		t.Errorf("the home town has %d people and %+v", len(townsfolk), town)
	}
	if len(a.Region.Weather) != 28 || slices.ContainsFunc(a.Region.Encounters, func(e adventure.EncounterTable) bool { return len(e.Rows) != 20 }) {
		t.Error("want four weeks of weather, and 20 rows in each encounter table")
	}
}

func checkOneWorld(t *testing.T, a atlas) {
	t.Helper()
	var hoards []*adventure.Hoard
	for _, d := range a.Dungeons {
		if entrance := a.at(d.Hex); kindOf(entrance) != adventure.DungeonSite || entrance.Site.Name == "" || d.Days < 1 {
			t.Errorf("dungeon %s is %d days away in %+v", d.ID, d.Days, entrance)
		}
	}
	for _, room := range roomsOf(a.Module) {
		hoards = append(hoards, room.Hoard)
	}
	for i := range a.Caches {
		hoards = append(hoards, &a.Caches[i].Hoard)
	}
	for _, h := range a.Region.Hexes {
		if h.Site != nil {
			hoards = append(hoards, h.Site.Hoard)
		}
	}
	for _, h := range slices.DeleteFunc(hoards, (*adventure.Hoard).IsEmpty) {
		for _, m := range h.Maps {
			if _, isHex := hex.Parse(m.To); !isHex || !slices.ContainsFunc(a.Caches, func(c adventure.Cache) bool { return c.At == m.To }) {
				t.Errorf("a map leads to %q, which is no hex with a cache", m.To)
			}
		}
	}
	for _, table := range a.Region.Encounters {
		for _, row := range table.Rows {
			if slices.ContainsFunc(row.Lairs, func(id string) bool { return a.at(id).Site.Monsters[0].Name != row.Name }) {
				t.Errorf("%s do not lair in all of %v", row.Plural, row.Lairs)
			}
		}
	}
}

func TestADungeonIsTheSameAloneAndInAModule(t *testing.T) {
	count := sample.Few(60)
	alone := modules(t, count, nil)
	for i, m := range regions(t, count, func(r *adventure.Recipe) { r.Kind, r.Dungeons = "module", 2 }) {
		crossReferences := cmp.Options{
			cmpopts.IgnoreFields(adventure.Dungeon{}, "Hex", "Days"), cmpopts.IgnoreFields(adventure.TreasureMap{}, "To"),
			cmpopts.IgnoreFields(adventure.Wanderer{}, "Encounter.Activity"),
			cmpopts.IgnoreFields(adventure.Plot{}, "Patron", "Ally", "Onward"), cmpopts.IgnoreFields(adventure.Step{}, "Strikes"),
			cmp.FilterPath(func(p cmp.Path) bool { return p.String() == "Plot.Clock.Text" }, // to which a region adds
				cmp.Comparer(func(a, b string) bool { return strings.HasPrefix(a, b) || strings.HasPrefix(b, a) })),
		}
		if diff := cmp.Diff(alone[i].Dungeons[0], m.Dungeons[0], crossReferences); diff != "" {
			t.Fatalf("seed %s:\n%s", m.Seed, diff)
		}
	}
}
