package generators_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

func TestAMapsWordsMayBeJoinedOrFrench(t *testing.T) {
	r := hexmapOf("3x3", "land", "natural")
	r.Region.Map = filepath.Join(t.TempDir(), "map.txt")
	text := "0101 clear capital_large_town\n0102 heavy_pine_forest walled_village\n0103 snow_field ruins_small\n0201 Collines château\n0202 volcanoes cavern"
	if err := os.WriteFile(r.Region.Map, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	a := atlasOf(generate(r, 1))
	for id, want := range map[string]string{"0101": "open town", "0102": "woods village", "0103": "arctic ruin", "0201": "hills stronghold", "0202": "mountains lair"} {
		if h := a.at(id); h.Site == nil || fmt.Sprintf("%s %s", h.Terrain, h.Site.Kind) != want {
			t.Errorf("%s is %s with %+v, not %s", id, h.Terrain, h.Site, want)
		}
	}
}
