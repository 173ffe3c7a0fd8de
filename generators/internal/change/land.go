package change

import (
	"errors"
	"fmt"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/appendix"
	"github.com/delvepress/delvepress/generators/internal/region/sites"
	"github.com/delvepress/delvepress/generators/internal/script"
	"github.com/delvepress/delvepress/generators/internal/weave"
)

// moreLand adds columns and rows of hexes to the region.
type moreLand adventure.Extend

func (asked moreLand) apply(v *revision) (*adventure.Change, []Outcome, error) {
	m, extend := v.module, adventure.Extend(asked)
	if m.Region == nil {
		return nil, nil, errors.New("this is a dungeon alone, with no region to add land to")
	}
	v.dealer.Avoid(countryProse(m))
	woven := script.WovenOf(m)
	ids, err := sites.Grow(v.r.At("land"), v.dealer, m, extend, v.scripts.Hex)
	if err != nil {
		return nil, nil, err
	}
	added, keyed := map[string]bool{}, 0
	for _, id := range ids {
		added[id] = true
	}
	weave.Annex(v.r.At("annex"), v.dealer, m, added)
	v.scripts.Woven(m, woven)
	appendix.Annex(v.root, m, added)
	for _, h := range m.Region.Hexes {
		if added[h.ID] && h.Site != nil {
			keyed++
		}
	}
	grid := m.Region.Grid()
	did := fmt.Sprintf("The region gains %d hexes, %d of them keyed, and now runs from %s to %s", len(ids), keyed, grid.First(), grid.Last())
	return &adventure.Change{Extend: &extend}, []Outcome{{Did: did}}, nil
}

// countryProse is what a module says of its sites and people, which new land should not say again.
func countryProse(m *adventure.Module) (texts []string) {
	for _, h := range m.Region.Hexes {
		if h.Site == nil {
			continue
		}
		texts = append(texts, h.Site.Description)
		for _, look := range h.Site.Looks {
			texts = append(texts, look.Text)
		}
	}
	for _, trouble := range m.Troubles {
		texts = append(texts, trouble.Text)
	}
	for _, rumour := range m.Rumours {
		texts = append(texts, rumour.Text)
	}
	for _, person := range m.People {
		texts = append(texts, person.Text)
	}
	return texts
}
