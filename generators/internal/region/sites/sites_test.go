package sites_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/region/sites"
	"github.com/delvepress/delvepress/generators/internal/tabletest"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/sample"
)

// built is the region of one seed.
type built struct {
	*adventure.Region
	grid hex.Grid
	seed string
}

func regions(t *testing.T, count int, change func(*adventure.RegionRecipe)) []built {
	t.Helper()
	recipe := adventure.DefaultRecipe()
	recipe.Kind = "hexmap"
	change(&recipe.Region)
	root, made := tabletest.Roller(t, "dd", "en"), make([]built, count)
	for n := range made {
		seed := strconv.Itoa(n + 1)
		region := sites.Build(root.At(seed), sample.Must(recipe.Checked()), nil, nil, func(*adventure.Hex) {})
		made[n] = built{region, region.Grid(), seed}
	}
	return made
}

func (b built) at(id string) adventure.Hex { return b.Hexes[b.grid.Index(parse(id))] }

func parse(id string) hex.Hex {
	h, _ := hex.Parse(id)
	return h
}

func kindOf(h adventure.Hex) adventure.SiteKind {
	if h.Site == nil {
		return ""
	}
	return h.Site.Kind
}

func TestBookTerrain(t *testing.T) { // Tables 2.12 and 2.13, as throws in 36
	counts := map[string]int{}
	for _, m := range regions(t, sample.Size(200), func(r *adventure.RegionRecipe) { r.Terrain, r.Size = "book", "30x30" }) {
		for _, h := range m.Hexes {
			if h.RolledFrom != "" {
				from := m.at(h.RolledFrom)
				if hex.Distance(parse(h.ID), parse(from.ID)) != 1 {
					t.Fatalf("%s was rolled from %s", h.ID, from.ID)
				}
				counts["from "+from.Terrain]++
				counts[from.Terrain+">"+h.Terrain]++
			} else if parse(h.ID) != m.grid.Centre() {
				t.Fatalf("%s was rolled from nothing", h.ID)
			}
			if h.ID != m.Home {
				counts[h.Terrain]++
				counts[h.Terrain+" "+string(kindOf(h))]++
			}
		}
	}
	terrains := []string{"open", "woods", "mountains", "desert", "swamp"}
	for from, in36 := range map[string][5]float64{
		"open": {26, 4, 4, 1, 1}, "woods": {7, 26, 2, 0, 1}, "mountains": {9, 3, 21, 3, 0}, "desert": {2, 0, 5, 29, 0}, "swamp": {3, 6, 1, 0, 26},
	} {
		for i, to := range terrains {
			sample.Frequency(t, from+" to "+to, counts[from+">"+to], counts["from "+from], in36[i]/36)
		}
	}
	for terrain, in36 := range map[string][4]float64{
		"open": {1 + 2.0/6, 11, 1 + 2.0/6, 0}, "woods": {1.0 / 6, 1.0 / 6, 0, 1 + 1.0/6}, "mountains": {2, 0, 0, 1}, "desert": {1, 0, 0, 1}, "swamp": {2, 0, 0, 1},
	} {
		for i, kind := range []string{"lair", "village", "town", "stronghold"} {
			sample.Frequency(t, kind+" in "+terrain, counts[terrain+" "+kind], counts[terrain], in36[i]/36)
		}
	}
}

func TestNaturalLand(t *testing.T) {
	counts, lands := map[string]int{}, map[string]bool{}
	made := regions(t, sample.Size(400), func(*adventure.RegionRecipe) {})
	for _, m := range made {
		dry, keyed, home := 0, 0, parse(m.Home)
		for _, h := range m.Hexes {
			if lands[h.Terrain] = true; h.Terrain == "water" {
				continue
			}
			if dry++; h.Site != nil {
				keyed++
			}
			if distance := hex.Distance(home, parse(h.ID)); h.Terrain == "open" && distance > 0 {
				band := []string{"near", "between", "far"}[min((distance-1)/3, 2)]
				counts[band]++
				counts[band+" "+string(kindOf(h))]++
			}
		}
		if keyed*100 < dry*19 || keyed*100 > dry*21 || hex.Distance(home, m.grid.Centre()) > 4 || len(m.Rivers) == 0 {
			t.Errorf("seed %s: %d of %d hexes keyed, home in %s, %d rivers", m.seed, keyed, dry, home, len(m.Rivers))
		}
	}
	sample.Frequency(t, "villages near home", counts["near village"], counts["near"], 11.0/36)
	sample.Frequency(t, "lairs near home", counts["near lair"], counts["near"], (1+2.0/6)/36)
	if counts["far village"]*counts["near"]*2 > counts["near village"]*counts["far"] || len(lands) != 9 {
		t.Errorf("want under half as many villages far out, and all nine terrains: %v, %v", counts, lands)
	}
}

func TestStrongholdsAndWeather(t *testing.T) { // Tables 2.15 and 2.16
	var levels, garrisons []int
	residents := map[string]int{}
	for _, m := range regions(t, sample.Size(100), func(r *adventure.RegionRecipe) { r.Terrain, r.Size = "book", "40x40" }) {
		for _, h := range m.Hexes {
			if kindOf(h) == adventure.StrongholdSite {
				groups := h.Site.Monsters
				level, _ := strconv.Atoi(strings.TrimPrefix(groups[0].Class, "level "))
				levels, garrisons = append(levels, level), append(garrisons, groups[len(groups)-1].Count)
				residents[groups[0].Stats.Alignment+" "+groups[0].Name]++
				if groups[len(groups)-1].ID == "orc" && groups[0].Stats.Alignment != "chaotic" {
					t.Errorf("seed %s: orcs serve a %s resident", m.seed, groups[0].Stats.Alignment)
				}
			}
		}
		for i, today := range m.Weather[1:] {
			rainy := func(day string) bool { return strings.Contains(strings.ToLower(day), "rain") }
			if before := m.Weather[i]; before == "Hot" && (rainy(today) || today == "Overcast") || rainy(before) && (today == "Hot" || today == "Clear") {
				t.Errorf("seed %s: %s follows %s", m.seed, today, before)
			}
		}
	}
	sample.Dice(t, "resident's level", levels, 9, 12)
	sample.Dice(t, "garrison", garrisons, 30, 180)
	for _, who := range []string{"chaotic anti-cleric", "chaotic magic-user", "chaotic fighter", "neutral fighter", "neutral magic-user", "lawful cleric"} {
		sample.Frequency(t, who, residents[who], len(levels), 1.0/6)
	}
}

func TestHomeIsOutOfTheMountainsAndLairsOffTheRoads(t *testing.T) {
	for _, terrain := range []string{"natural", "book"} {
		lairs, onRoads := 0, 0
		for _, m := range regions(t, sample.Size(150), func(r *adventure.RegionRecipe) { r.Terrain, r.Size = terrain, "12x10" }) {
			if m.at(m.Home).Terrain == "mountains" {
				t.Errorf("seed %s on %s terrain: home is in the mountains", m.seed, terrain)
			}
			paved := slices.Concat(m.Roads...)
			for _, h := range m.Hexes {
				if kindOf(h) != adventure.LairSite {
					continue
				}
				if lairs++; slices.Contains(paved, h.ID) {
					onRoads++
				}
			}
		}
		if onRoads*30 > lairs { // a lair stays if there is no other hex of its ground nearby
			t.Errorf("%d of %d lairs on %s terrain are on roads", onRoads, lairs, terrain)
		}
	}
}
