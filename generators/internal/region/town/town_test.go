package town

import (
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/region/town/layout"
	"github.com/delvepress/delvepress/generators/internal/tabletest"
	"github.com/delvepress/delvepress/internal/table"
)

// lone returns a settlement on a map of one hex.
func lone(r table.Roller, realm, terrain string, kind adventure.SiteKind, description string) settlement {
	site := &adventure.Site{Kind: kind, Description: description, Population: map[adventure.SiteKind]int{"town": 2000, "village": 200}[kind]}
	region := &adventure.Region{Realm: realm, Width: 1, Height: 1, Home: "0101", Hexes: []adventure.Hex{{ID: "0101", Terrain: terrain, Site: site}}}
	return settlementAt(r, &adventure.Module{Region: region}, "0101")
}

func TestEachDescriptionGivesItsOwnTraitsAndThePlanKnowsThem(t *testing.T) {
	for _, lang := range []string{"en", "fr"} {
		r := tabletest.Roller(t, "dd", lang)
		known := append(layout.Traits(), unwalled, noShrine, hasKeep, "on-rock", "on-cloud", "on-decks")
		for _, id := range r.Table("plan-sights").Keys() {
			known = append(known, adventure.Trait(id))
			r.Line("plan-names", id, nil)
		}
		for _, name := range []string{"village-look", "town-look-land", "town-look-sea", "town-look-sky"} {
			kind, realm, _ := strings.Cut(name, "-look")
			for _, row := range r.Table(name).Rows {
				if len(row.Tags().Adds) == 0 {
					continue
				}
				told := lone(r, strings.TrimPrefix(realm, "-"), "open", adventure.SiteKind(kind), r.Fill(row.Text(), nil)).told()
				isUnknown := func(trait adventure.Trait) bool { return !slices.Contains(known, trait) }
				if len(told) != len(row.Tags().Adds) || slices.ContainsFunc(told, isUnknown) {
					t.Errorf("%s: %q gives %q", lang, row.Text(), told)
				}
			}
		}
	}
}

func TestAPlanShowsWhatItsTextSays(t *testing.T) {
	r := tabletest.Roller(t, "dd", "en")
	for _, c := range []struct {
		kind        adventure.SiteKind
		description string
		way         adventure.WayKind
		lines       int // 0 for none, and -1 for any
	}{
		{"town", "Seven gates pierce the wall, one of them bricked up because of a prophecy. It has the largest guard.", adventure.GateWay, 7},
		{"town", "An aqueduct strides in over the walls, from a source nobody has traced. Sometimes it delivers flowers.", adventure.AqueductWay, 1},
		{"town", "It has no walls, and needs none.", adventure.WallWay, 0},
		{"town", "A moat runs round it.", adventure.DitchWay, -1},
		{"village", "Its people are dull.", adventure.PalisadeWay, 0},
		{"village", "A stockade built for three hundred people shelters far fewer. Goats have the spare houses.", adventure.PalisadeWay, -1},
	} {
		s := lone(r, "land", "open", c.kind, c.description)
		Plan(r, r, r.Dealer(), s.module, s.ID)
		lines := 0
		for _, way := range s.Site.Plan.WaysOf(c.way) {
			lines += len(way.Lines)
		}
		if lines != c.lines && (c.lines >= 0 || lines == 0) {
			t.Errorf("%q has %d of %s, want %d", c.description, lines, c.way, c.lines)
		}
	}
}
