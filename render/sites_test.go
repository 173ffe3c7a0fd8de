package render

import (
	"strings"
	"testing"

	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/maps/maptest"
)

func TestAMappedSitePrintsOnOneSpread(t *testing.T) {
	sites, overrun := 0, []string{}
	for n := range sample.Size(12) {
		m := maptest.MappedRegion(n, 5)
		pageOf := map[string]int{}
		for number, page := range checkPages(t, m, []string{"a4", "letter"}[n%2])[0] {
			for _, anchor := range page.Anchors {
				pageOf[anchor.Name] = number + 1
			}
		}
		for i, d := range m.Dungeons[:len(m.Dungeons)-1] {
			sites++
			if first, next := pageOf["dungeon-"+d.ID], pageOf["dungeon-"+m.Dungeons[i+1].ID]; first%2 != 0 || next != first+2 {
				overrun = append(overrun, d.Name)
			}
		}
	}
	if len(overrun) > 0 {
		t.Errorf("of %d sites, these do not keep to a spread: %s", sites, strings.Join(overrun, ", "))
	}
}
