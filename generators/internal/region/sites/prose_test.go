package sites_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/sample"
)

func TestKeyedShare(t *testing.T) {
	nearHome := map[string]string{}
	for _, share := range []int{0, 10, 20, 60, 100} {
		for _, m := range regions(t, 3, func(r *adventure.RegionRecipe) { r.Keyed = share }) {
			dry, keyed, far := 0, 0, 0
			for _, h := range m.Hexes {
				if h.Terrain != "water" {
					dry++
				}
				isNear := hex.Distance(parse(h.ID), parse(m.Home)) <= 3
				if share == 0 && kindOf(h).IsSettled() {
					nearHome[m.seed+h.ID] = string(kindOf(h))
				}
				if want := nearHome[m.seed+h.ID]; want != "" && want != string(kindOf(h)) {
					t.Errorf("seed %s at %d%%: the %s in %s is gone", m.seed, share, want, h.ID)
				}
				if h.Site == nil {
					continue
				}
				keyed++
				if !isNear {
					far++
				}
			}
			if off := keyed*100 - dry*share; off < -100 || off > 100 && far > 0 {
				t.Errorf("seed %s at %d%%: %d of %d hexes are keyed", m.seed, share, keyed, dry)
			}
		}
	}
}

func TestSitesAgreeWithTheirHexes(t *testing.T) {
	afloat := regexp.MustCompile(`wallows|floats|drifts|rides at anchor|on a shoal`)
	english := regexp.MustCompile(`(bury|thorpe|wick|ham|combe)$`)
	for _, m := range regions(t, sample.Size(100), func(r *adventure.RegionRecipe) { r.Realm, r.Keyed = "sea", 60 }) {
		for _, h := range m.Hexes {
			if h.Terrain == "island" && h.Site != nil && afloat.MatchString(h.Site.Description) {
				t.Errorf("seed %s, on an island: %s", m.seed, h.Site.Description)
			}
		}
	}
	for _, m := range regions(t, sample.Size(200), func(*adventure.RegionRecipe) {}) {
		told := map[string]bool{}
		for _, h := range m.Hexes {
			if h.Site == nil {
				continue
			}
			text := h.Site.Description
			if told[text] || strings.Contains(text, "built for three hundred") && h.Site.Population >= 300 {
				t.Errorf("seed %s, again or for %d people: %s", m.seed, h.Site.Population, text)
			}
			told[text] = true
			if kindOf(h) == adventure.VillageSite && m.Climate == "tropical" && english.MatchString(h.Site.Name) {
				t.Errorf("seed %s: %s is in the tropics", m.seed, h.Site.Name)
			}
		}
	}
}

func TestNorthernWoodsAreNotNamedForBroadleaves(t *testing.T) {
	broadleaf := regexp.MustCompile(`Alder|Hazel|Hornbeam|Linden|Crabtree|Medlar`)
	for _, m := range regions(t, sample.Size(100), func(r *adventure.RegionRecipe) { r.Climate = "arctic" }) {
		for _, feature := range m.Features {
			if feature.Kind == "woods" && broadleaf.MatchString(feature.Name) {
				t.Errorf("seed %s: %s is drawn with pines", m.seed, feature.Name)
			}
		}
	}
}

func TestVillagesDoNotStartAlike(t *testing.T) {
	for _, m := range regions(t, sample.Size(100), func(r *adventure.RegionRecipe) { r.Climate = "arid" }) {
		first := map[string]string{}
		for _, h := range m.Hexes {
			if h.Site == nil || h.Site.Kind != "village" && h.ID != m.Home {
				continue
			}
			name := h.Site.Name
			if other, found := first[name[:3]]; found {
				t.Errorf("seed %s: %s would be taken for %s", m.seed, name, other)
			}
			first[name[:3]] = name
		}
	}
}
