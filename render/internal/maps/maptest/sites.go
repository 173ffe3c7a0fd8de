package maptest

import (
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/sample"
)

// MappedRegion returns a small region with a stronghold, in which that and up to so many lairs and ruins are mapped. Its
// rule set and realm go by its number.
func MappedRegion(n, most int) *adventure.Module {
	r := adventure.DefaultRecipe()
	r.Kind, r.Region.Size, r.Region.Keyed, r.Appendices = "hexmap", "9x8", 60, []string{}
	r.Rules, r.Region.Realm = []string{"dd", "bx", "pmt"}[n%3], []string{"land", "sea", "land", "sky"}[n%4]
	ground := map[string]string{"land": "woods", "sea": "island", "sky": "cloud"}[r.Region.Realm]
	r.Place = map[string]adventure.SetPiece{"0101": {Site: "stronghold", Terrain: ground}, "0908": {Site: "home", Terrain: ground}}
	for _, h := range sample.Must(sample.Must(generators.New(r)).Generate(strconv.Itoa(n))).Region.Hexes {
		if h.ID == "0101" || h.Site != nil && len(r.Changes) <= most && (h.Site.Kind == adventure.LairSite || h.Site.Kind == adventure.RuinSite) {
			r.Changes = append(r.Changes, adventure.Change{Extend: &adventure.Extend{Site: h.ID}})
		}
	}
	return sample.Must(sample.Must(generators.New(r)).Generate(strconv.Itoa(n)))
}
