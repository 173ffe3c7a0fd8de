package generators_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/sample"
)

func hexmapOf(size, realm, terrain string) adventure.Recipe {
	r := adventure.DefaultRecipe()
	r.Kind, r.Region.Size, r.Region.Realm, r.Region.Terrain, r.Appendices = "hexmap", size, realm, terrain, []string{"domains"}
	return r
}

func grown(t *testing.T, m *adventure.Module, land adventure.Extend) *adventure.Module {
	t.Helper()
	after, _, err := sample.Must(generators.New(m.Recipe)).Apply(m, adventure.Change{Extend: &land})
	if err != nil {
		t.Fatalf("seed %s, %+v: %v", m.Seed, land, err)
	}
	return after
}

func TestAddedLandLeavesTheOldAsItWasAndHangsTogether(t *testing.T) {
	for seed := range sample.Few(80) {
		roll := dice.NewStream("land" + strconv.Itoa(seed))
		size := hex.Grid{Width: roll.Between(7, 14), Height: roll.Between(6, 12)}
		r := hexmapOf(size.String(), dice.Pick(roll, []string{"land", "land", "land", "sea", "sky"}), dice.Pick(roll, []string{"natural", "natural", "book"}))
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			t.Parallel()
			m := generate(r, seed)
			for range 2 {
				some := func() int { return dice.Pick(roll, []int{0, 0, 1, 2, 5}) }
				after := grown(t, m, adventure.Extend{East: some(), West: some(), North: some(), South: max(some(), 1)})
				checkKept(t, atlasOf(m), atlasOf(after))
				checkCarriedOn(t, atlasOf(m), atlasOf(after))
				checkWays(t, atlasOf(after))
				checkSites(t, atlasOf(after))
				checkOneWorld(t, atlasOf(after))
				m = after
			}
			recipe := sample.Must(adventure.ParseRecipe("recipe.yaml", sample.Must(m.Recipe.YAML())))
			if !bytes.Equal(sample.Must(generate(recipe, seed).JSON()), sample.Must(m.JSON())) {
				t.Error("it does not replay")
			}
		})
	}
}

func startsWith[T any](all, start []T) bool {
	return len(start) == 0 || len(all) >= len(start) && reflect.DeepEqual(all[:len(start)], start)
}

func checkKept(t *testing.T, old, now atlas) {
	t.Helper()
	for _, h := range old.Region.Hexes {
		kept := now.at(h.ID)
		if h.Crossing == "" { // a new road may need a ford
			kept.Crossing = ""
		}
		if h.Site != nil && h.Site.Plan != nil && reflect.DeepEqual(h.Site.Plan.Keyed, kept.Site.Plan.Keyed) { // a town's plan may gain a road
			site := *kept.Site
			site.Plan, kept.Site = h.Site.Plan, &site
		}
		if h.Terrain != adventure.Unmapped && !bytes.Equal(sample.Must(json.Marshal(h)), sample.Must(json.Marshal(kept))) {
			t.Errorf("%s has changed", h.ID)
		}
	}
	for i, f := range old.Region.Features {
		if kept := now.Region.Features[i]; kept.Name != f.Name || !startsWith(kept.Hexes, f.Hexes) {
			t.Errorf("%s has changed", f.Name)
		}
	}
	if !startsWith(now.People, old.People) || !startsWith(now.Troubles, old.Troubles) || !startsWith(now.Rumours, old.Rumours) ||
		!startsWith(now.Region.Roads, old.Region.Roads) {
		t.Error("a person, trouble, rumour or road has changed")
	}
	names, strongholds := map[string]bool{}, 0
	for _, f := range now.Region.Features {
		if names[f.Name] {
			t.Errorf("there are two of %s", f.Name)
		}
		names[f.Name] = true
	}
	for _, h := range now.Region.Hexes {
		if kindOf(h) == adventure.StrongholdSite {
			strongholds++
		}
	}
	if len(now.Appendices.Domains) != strongholds {
		t.Errorf("%d strongholds have %d domains", strongholds, len(now.Appendices.Domains))
	}
}

// checkCarriedOn is for roads. That a river has not stopped short is for checkWays.
func checkCarriedOn(t *testing.T, old, now atlas) {
	t.Helper()
	ways := func(a atlas, id string) (to []string) {
		for _, road := range a.Region.Roads {
			for i := range road[1:] {
				if n := slices.Index(road[i:i+2], id); n >= 0 && !slices.Contains(to, road[i+1-n]) {
					to = append(to, road[i+1-n])
				}
			}
		}
		return to
	}
	for _, h := range old.Region.Hexes {
		ahead := slices.DeleteFunc(now.Neighbours(now.At(h.ID)), old.Has)
		dry := !slices.ContainsFunc(now.Spread(now.At(h.ID), func(near hex.Hex) bool { return !old.Has(near) && hex.Distance(near, now.At(h.ID)) < 6 }),
			func(near hex.Hex) bool { return now.at(near.String()).Terrain == "water" })
		if len(ways(old, h.ID)) == 1 && len(ahead) > 0 && dry && len(ways(now, h.ID)) == 1 {
			t.Errorf("the road stops at %s", h.ID)
		}
	}
}

// The seam does not show if neighbours across it are alike as often as neighbours anywhere.
func TestTerrainAgreesAcrossTheSeamAsOftenAsElsewhere(t *testing.T) {
	for _, kind := range [][2]string{{"land", "natural"}, {"land", "book"}, {"sea", "natural"}, {"sky", "natural"}} {
		t.Run(kind[0]+"/"+kind[1], func(t *testing.T) {
			t.Parallel()
			shares := map[string][2]int{}
			var alike, pairs, keyed, hexes [3]int // by how many of a pair are new
			for seed := range sample.Size(40) {
				m := generate(hexmapOf("16x12", kind[0], kind[1]), seed)
				old, now := atlasOf(m), atlasOf(grown(t, m, adventure.Extend{East: 4, West: 4, North: 4, South: 4}))
				isNew := func(h hex.Hex) int {
					if old.Has(h) {
						return 0
					}
					return 1
				}
				for _, h := range now.All() {
					count := shares[now.at(h.String()).Terrain]
					count[isNew(h)]++
					shares[now.at(h.String()).Terrain] = count
					if there := now.at(h.String()); there.Terrain != "water" {
						hexes[isNew(h)]++
						keyed[isNew(h)] += min(len(kindOf(there)), 1)
					}
					for _, near := range now.Neighbours(h) {
						n := isNew(h) + isNew(near)
						if pairs[n]++; now.at(h.String()).Terrain == now.at(near.String()).Terrain {
							alike[n]++
						}
					}
				}
			}
			delete(shares, "water") // which lies along the old edges, and so has more than its share beyond them
			for terrain, count := range shares {
				if was, now := 100*count[0]/hexes[0], 100*count[1]/hexes[1]; max(was-now, now-was) > 15 {
					t.Errorf("%s is %d%% of the old land, and %d%% of the new", terrain, was, now)
				}
			}
			within, across, beyond := 100*alike[0]/pairs[0], 100*alike[1]/pairs[1], 100*alike[2]/pairs[2]
			t.Logf("alike: %d%% within, %d%% across, %d%% beyond", within, across, beyond)
			if max(within, across, beyond)-min(within, across, beyond) > 12 {
				t.Errorf("neighbours are alike %d%% of the time in the old land, %d%% across the seam and %d%% in the new", within, across, beyond)
			}
			if was, now := 100*keyed[0]/hexes[0], 100*keyed[1]/hexes[1]; max(was-now, now-was) > 6 {
				t.Errorf("%d%% of the old land is keyed, and %d%% of the new", was, now)
			}
		})
	}
}

func TestAddedLandRepeatsNoSightWhileTheTablesLast(t *testing.T) {
	for seed := range sample.Size(40) {
		m := generate(hexmapOf("8x7", "land", "natural"), seed)
		m = grown(t, grown(t, m, adventure.Extend{East: 3}), adventure.Extend{West: 3})
		seen := map[string]bool{}
		for _, h := range m.Region.Hexes {
			if h.Site == nil {
				continue
			}
			if seen[h.Site.Name] || seen[h.Site.Description] && h.Site.Kind == adventure.LandmarkSite {
				t.Errorf("seed %d: %s repeats %s", seed, h.ID, h.Site.Name)
			}
			seen[h.Site.Name], seen[h.Site.Description] = true, true
		}
	}
}

func TestLandIsAddedRightBesideARefereesMap(t *testing.T) {
	var text strings.Builder
	for _, h := range (hex.Grid{Width: 9, Height: 9}).All() {
		if h.Col >= 5 && h.Row >= 5 && h.String() != "0505" && h.String() != "0708" {
			text.WriteString(h.String() + " forest\n")
		}
	}
	text.WriteString("0506-0906 river\n0509-0909 road\n")
	r := hexmapOf("9x9", "land", "natural")
	r.Region.Map = filepath.Join(t.TempDir(), "map.txt")
	if err := os.WriteFile(r.Region.Map, []byte(text.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	for seed := range sample.Size(30) {
		m := generate(r, seed)
		after, _, err := sample.Must(generators.New(r)).Apply(m, adventure.Change{Extend: &adventure.Extend{West: 2, East: 2}})
		if err != nil {
			t.Fatal(err)
		}
		a := atlasOf(after)
		checkKept(t, atlasOf(m), a)
		for id, mapped := range map[string]bool{"0305": true, "0505": true, "1109": true, "0205": false, "0504": false, "0708": false} {
			if (a.at(id).Terrain != adventure.Unmapped) != mapped {
				t.Errorf("seed %d: %s is %s", seed, id, a.at(id).Terrain)
			}
		}
		if river := a.Region.Rivers[0]; a.At(river[0]).Col >= 5 && river[0] != "0505" || a.At(river[len(river)-1]).Col <= 9 {
			t.Errorf("seed %d: the river runs %v", seed, river)
		}
	}
}

func TestLandIsRefusedPastTheLimit(t *testing.T) {
	m := generate(hexmapOf("5x4", "land", "natural"), 1)
	for want, land := range map[string]adventure.Extend{"94 more columns": {East: 50, West: 45}, "95 more rows": {North: 1 << 62}, "from 1 up": {South: -1}} {
		if _, _, err := sample.Must(generators.New(m.Recipe)).Apply(m, adventure.Change{Extend: &land}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", land, err, want)
		}
	}
	if widest := grown(t, m, adventure.Extend{West: 94}); widest.Region.Origin != "0701" || widest.Region.Width != 99 {
		t.Errorf("the widest map starts at %s", widest.Region.Origin)
	}
}

func TestAddedLandIsTheSameInBothLanguages(t *testing.T) {
	for seed := range sample.Size(20) {
		var maps [2][]string
		for i, lang := range []string{"en", "fr"} {
			r := hexmapOf("9x8", "land", "natural")
			r.Lang = lang
			m := grown(t, generate(r, seed), adventure.Extend{West: 5, South: 3})
			for _, h := range m.Region.Hexes {
				site := cmp.Or(h.Site, &adventure.Site{})
				maps[i] = append(maps[i], fmt.Sprint(h.ID, h.Terrain, site.Kind, site.Population, len(site.Looks), len(site.Monsters)))
			}
			for _, trouble := range m.Troubles {
				maps[i] = append(maps[i], trouble.At+trouble.About)
			}
			for _, rumour := range m.Rumours {
				maps[i] = append(maps[i], rumour.About+rumour.Topic)
			}
		}
		if !slices.Equal(maps[0], maps[1]) {
			t.Errorf("seed %d gives other land in French", seed)
		}
	}
}
