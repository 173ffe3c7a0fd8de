package hexmap_test

import (
	"bytes"
	"slices"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/hexmap"
	"github.com/delvepress/delvepress/render/internal/maps/maptest"
)

func TestTheSeenMapOwesNothingToUnseenSites(t *testing.T) {
	l, region := sample.Must(labels.Load("en", "feet")), maptest.VariedRegion(0).Region
	isWild := func(h adventure.Hex) bool { return h.Site != nil && !h.Site.Kind.IsSettled() }
	found := slices.IndexFunc(region.Hexes, isWild)
	sheet := func(r *adventure.Region) []byte {
		return maptest.SheetOf(hexmap.DrawSeen(r, []string{region.Hexes[found].ID}, l))
	}
	other := *region
	other.Hexes = slices.Clone(region.Hexes)
	for i, h := range other.Hexes {
		if i != found && (h.Site == nil || isWild(h)) {
			other.Hexes[i].Site, other.Hexes[i].Label = &adventure.Site{Kind: adventure.DungeonSite, Name: "Other"}, "Other"
		}
	}
	if !bytes.Equal(sheet(region), sheet(&other)) {
		t.Error("unseen sites change the map")
	}
	other.Hexes[found].Site = nil
	if bytes.Equal(sheet(region), sheet(&other)) {
		t.Error("the seen site does not")
	}
}
