package render

import (
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/chapters"
	"github.com/delvepress/delvepress/render/internal/labels"
)

func TestMappingAStrongholdLosesNoItemsRules(t *testing.T) {
	g := generator(func(r *adventure.Recipe) {
		r.Kind, r.Region.Size = "hexmap", "4x4"
		r.Place = map[string]adventure.SetPiece{"0101": {Site: "stronghold"}}
	})
	items := 0
	for seed := range sample.Size(40) {
		before := sample.Must(g.Generate(strconv.Itoa(seed)))
		after, _, err := g.Apply(before, adventure.Change{Extend: &adventure.Extend{Site: "0101"}})
		var words strings.Builder
		for _, chapter := range chapters.Of(sample.Must(after, err), sample.Must(labels.For(after.Recipe))).Chapters {
			for _, entry := range chapter.All() {
				for _, p := range entry.Paras {
					words.WriteString(p.Text())
				}
			}
		}
		for _, group := range before.Region.Hexes[0].Site.Monsters {
			for _, item := range group.Items {
				if items++; !strings.Contains(words.String(), item.Text) {
					t.Errorf("seed %d: %s is explained nowhere", seed, item.Name)
				}
			}
		}
	}
	if items == 0 {
		t.Error("nobody had an item")
	}
}
