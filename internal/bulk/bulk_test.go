package bulk

import (
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
)

func TestAPlaceKeepsItsFirstBulkThroughEveryChange(t *testing.T) {
	ruin := func(letters int) *adventure.Site { return &adventure.Site{Description: strings.Repeat("x", letters)} }
	m := &adventure.Module{Region: &adventure.Region{Hexes: []adventure.Hex{{ID: "0101", Site: ruin(300)}, {ID: "0102", Site: ruin(100)}, {ID: "0103"}}}}
	first := Of(m)
	for _, letters := range []int{900, 20} {
		before := Of(m)
		m.Region.Hexes[0].Site, m.Region.Hexes[2].Site = ruin(letters), ruin(letters)
		before.Record(m)
		now := Of(m)
		if got := now["0101"] - first["0101"]; got != letters-300 {
			t.Errorf("with %d letters it has grown by %d", letters, got)
		}
		for id, want := range first {
			if got := now.First(m, id); got != want {
				t.Errorf("%s was first %d, and is now said to have been %d", id, want, got)
			}
		}
	}
	if _, isRecorded := m.FirstBulk["0102"]; isRecorded {
		t.Error("a hex that has not changed is recorded")
	}
}
