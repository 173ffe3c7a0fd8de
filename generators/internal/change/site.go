package change

import (
	"errors"
	"fmt"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/region/town"
)

// survey maps and keys the site in the hex that has this id.
type survey string

func (given survey) apply(v *revision) (*adventure.Change, []Outcome, error) {
	h, err := v.siteAt(string(given))
	if err != nil {
		return nil, nil, err
	}
	outcome, err := v.mapSite(h)
	if err != nil {
		return nil, nil, fmt.Errorf("%s cannot be mapped: %w", h.ID, err)
	}
	if outcome.ID = h.ID; outcome.Left != "" {
		return nil, []Outcome{outcome}, nil
	}
	return &adventure.Change{Extend: &adventure.Extend{Site: h.ID}}, []Outcome{outcome}, nil
}

// mappedAlready is why a site that has its map is left alone.
const mappedAlready = "it has a map already"

// mapSite has a case for each kind of site that can have a map. The outcome says what it Did, or why the site was Left.
func (v *revision) mapSite(h *adventure.Hex) (Outcome, error) {
	if town.CanHavePlan(v.module.Region, h) {
		return v.mapSettlement(h)
	}
	switch h.Site.Kind {
	case adventure.LairSite, adventure.RuinSite, adventure.StrongholdSite:
		return v.mapWildSite(h)
	case adventure.DungeonSite:
		return Outcome{Left: mappedAlready}, nil
	default:
		return Outcome{}, fmt.Errorf("it holds a %s, and only a lair, ruin, stronghold, village or town has a map", h.Site.Kind)
	}
}

// siteAt returns a hex that has a site.
func (v *revision) siteAt(given string) (*adventure.Hex, error) {
	if v.module.Region == nil {
		return nil, errors.New("a site is in a hex, and this folder has no region")
	}
	id, err := v.onePlace(given)
	if err != nil {
		return nil, err
	}
	h := v.hex(id)
	switch {
	case h == nil:
		return nil, fmt.Errorf("a site is in a hex, like 0412, and not in %q", id)
	case h.Site == nil:
		return nil, fmt.Errorf("there is nothing to map in %s; put something there first, with: gen edit DIR %s site=ruin", id, id)
	}
	return h, nil
}
