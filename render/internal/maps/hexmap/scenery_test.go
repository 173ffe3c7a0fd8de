package hexmap

import (
	"reflect"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

func TestOnlyWavesAreDrawnOnWater(t *testing.T) {
	region := &adventure.Region{Realm: "land", Width: 30, Height: 30}
	for _, h := range (hex.Grid{Width: 30, Height: 30}).All() {
		terrain := []string{"water", "water", "woods", "swamp", "open"}[int(5*hexNoise(h, 1))]
		region.Hexes = append(region.Hexes, adventure.Hex{ID: h.String(), Terrain: terrain})
	}
	c := newCountry(region, Extent(region), false, nil)
	_, shores := c.shores("water")
	all := c.plant()
	if len(all) < 900 {
		t.Fatalf("900 hexes have only %d symbols", len(all))
	}
	for _, symbol := range all {
		isWave := reflect.ValueOf(symbol.draw).Pointer() == reflect.ValueOf(stampWave).Pointer()
		if at := symbol.at; isWave != draw.Encloses(shores, at) {
			t.Errorf("a symbol in %s is on the wrong side of the shore", hexUnder(at))
		}
	}
}
