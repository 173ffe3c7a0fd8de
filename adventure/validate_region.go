package adventure

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/delvepress/delvepress/adventure/recipe"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/suggest"
)

// regionMap checks a region's hexes, rivers and roads, and records its hexes.
func (v *validator) regionMap(r *Region) error {
	grid := r.Grid()
	if err := recipe.CheckSize(hex.Grid{Width: r.Width, Height: r.Height}); err != nil {
		return err
	}
	if _, found := grid.Find("0101"); !found || r.Origin != "" && r.Origin != grid.First().String() {
		return fmt.Errorf("origin is %q, which is not the id of the north-west hex", r.Origin)
	}
	if len(r.Hexes) != r.Width*r.Height {
		return fmt.Errorf("%s needs %d hexes, not %d", grid, r.Width*r.Height, len(r.Hexes))
	}
	for i, h := range grid.All() {
		if r.Hexes[i].ID != h.String() {
			return fmt.Errorf("the hexes are out of order: %q stands where %s should", r.Hexes[i].ID, h)
		}
		v.hexes[h.String()] = &r.Hexes[i]
	}
	if home := v.hexes[r.Home]; home == nil || home.Site == nil {
		return fmt.Errorf("home is %q, which is not a hex with a site", r.Home)
	}
	for i, course := range slices.Concat(r.Rivers, r.Roads) {
		if err := v.course(course, i < len(r.Rivers)); err != nil {
			return fmt.Errorf("the river or road %.3s: %w", course[:min(len(course), 3)], err)
		}
	}
	return nil
}

func (v *validator) course(ids []string, river bool) error {
	if len(ids) == 0 || len(ids) == 1 && (!river || v.Recipe.Region.Map == "") { // a referee's river may leave the map at once
		return errors.New("it needs two hexes")
	}
	grid := v.Region.Grid()
	for i, id := range ids {
		if v.hexes[id] == nil {
			return fmt.Errorf("there is no hex %q", id)
		}
		if i == 0 {
			continue
		}
		from := grid.At(ids[i-1])
		if hex.Distance(from, grid.At(id)) != 1 {
			return fmt.Errorf("%s is not next to %s", id, from)
		}
		if river && v.hexes[id].Elevation > v.hexes[ids[i-1]].Elevation {
			return fmt.Errorf("it climbs from %s to %s", from, id)
		}
	}
	return nil
}

func (v *validator) regionContents(r *Region) {
	kinds := SiteKinds()
	for _, h := range r.Hexes {
		if h.Site == nil {
			continue
		}
		where, site := "hex "+h.ID, *h.Site
		if !slices.Contains(kinds, site.Kind) {
			v.fail(where, suggest.Unknown("kind of site", site.Kind, kinds))
		}
		if err := site.Symbol.Check(); err != nil {
			v.fail(where, err)
		}
		v.encounter(where, site.Encounter)
		v.hoard(where, site.Hoard)
		if site.Plan != nil {
			v.fail(where+": plan", site.Plan.check(h.ID))
		}
		if site.Kind == DungeonSite {
			site.Name = "" // it may be the user's own title
		}
		v.text(where, reflect.ValueOf(site))
	}
	for _, feature := range r.Features {
		if len(feature.Hexes) == 0 || slices.ContainsFunc(feature.Hexes, func(id string) bool { return v.hexes[id] == nil }) {
			v.fail("features", fmt.Errorf("%q must list hexes of the map", feature.Name))
		}
	}
	for _, t := range r.Encounters {
		for _, row := range t.Rows {
			v.monster("encounters", row.Monster)
			v.place("encounters", row.Lairs...)
			if row.Party != "" && !slices.ContainsFunc(r.Parties, func(p Party) bool { return p.ID == row.Party }) {
				v.fail("encounters", fmt.Errorf("there is no party %q", row.Party))
			}
		}
	}
	v.encounter("rivals", r.Rivals)
	for _, party := range r.Parties {
		v.encounter("party "+party.ID, party.Encounter)
	}
	rest := *r
	rest.Hexes, rest.Rivers, rest.Roads = nil, nil, nil
	v.text("region", reflect.ValueOf(rest))
}
