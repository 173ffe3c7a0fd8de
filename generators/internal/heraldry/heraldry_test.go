package heraldry

import (
	"fmt"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/tabletest"
)

func moduleOf(factions, strongholds []string) *adventure.Module {
	m := &adventure.Module{Region: &adventure.Region{}}
	for _, name := range factions {
		m.Factions = append(m.Factions, adventure.Faction{Name: name, Monster: "goblin"})
	}
	for n, name := range strongholds {
		site := &adventure.Site{Kind: adventure.StrongholdSite, Name: name}
		m.Region.Hexes = append(m.Region.Hexes, adventure.Hex{ID: fmt.Sprintf("01%02d", n+1), Site: site})
	}
	return m
}

func TestNoMetalLiesOnMetalNorColourOnColour(t *testing.T) {
	var names []string
	for n := range 60 {
		names = append(names, fmt.Sprint("Number ", n))
	}
	isMetal := map[adventure.Tincture]bool{"or": true, "argent": true}
	for _, lang := range []string{"en", "fr"} {
		m := moduleOf(names[:20], names)
		Grant(tabletest.Roller(t, "dd", lang), m, nil)
		borneBy := map[string]string{}
		for _, b := range bearers(m) {
			a := **b.arms
			if isMetal[a.Tincture] == isMetal[a.Field] || a.Second != "" && isMetal[a.Tincture] == isMetal[a.Second] {
				t.Errorf("%s breaks the rule of tincture: %+v", b.id, a)
			}
			if other, taken := borneBy[a.Blazon]; taken {
				t.Errorf("%s and %s both bear %q", b.id, other, a.Blazon)
			}
			borneBy[a.Blazon] = b.id
		}
	}
}

func TestArmsShowWhatANameDoes(t *testing.T) {
	for _, c := range []struct{ lang, faction, badge, stronghold, arms string }{
		{"en", "the Red Ladle", "red on", "Ravenhold", "raven"},
		{"en", "the Wet Knives", "a sword", "the Black Bastion", "(black on"},
		{"fr", "la Marmite noire", "un chaudron", "Lionfort", "de lion"},
		{"fr", "l’Œil ouvert", "un œil", "le Bastion vert", "de sinople"},
	} {
		m := moduleOf([]string{c.faction}, []string{c.stronghold})
		Grant(tabletest.Roller(t, "dd", c.lang), m, nil)
		if got := m.Factions[0].Badge.Blazon; !strings.Contains(got, c.badge) {
			t.Errorf("%s bears %q, which lacks %q", c.faction, got, c.badge)
		}
		if got := m.Region.Hexes[0].Site.Arms.Blazon; !strings.Contains(got, c.arms) {
			t.Errorf("%s bears %q, which lacks %q", c.stronghold, got, c.arms)
		}
	}
}

func TestAChangeAltersOnlyTheArmsOfWhoeverIsNewOrNewlyNamed(t *testing.T) {
	r := tabletest.Roller(t, "dd", "en")
	m := moduleOf([]string{"the Red Ladle", "the Stolen Bell", "the Loud Drum"}, nil)
	Grant(r, m, nil)
	m.Factions[2].Badge = nil // as in an older folder, or by the referee's wish
	bell, before := *m.Factions[1].Badge, RollOf(m)
	m.Factions[0].Name, m.Factions[1].Name = "the Black Hand", "the Newcomers"
	m.Factions = append(m.Factions, adventure.Faction{Name: "the Spare Key", Monster: "orc"})
	Grant(r, m, before)
	if got := m.Factions[0].Badge; got.Charge != "hand" || got.Tincture != "sable" {
		t.Errorf("the Black Hand bears %+v", got)
	}
	if got := *m.Factions[1].Badge; got != bell {
		t.Errorf("a name that calls for nothing turned %+v into %+v", bell, got)
	}
	if got := m.Factions[2].Badge; got != nil {
		t.Errorf("a faction that had no badge was given %+v", got)
	}
	if got := m.Factions[3].Badge; got == nil || got.Charge != "key" {
		t.Errorf("the Spare Key bears %+v", got)
	}
}
