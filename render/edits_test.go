package render

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/chapters"
	"github.com/delvepress/delvepress/render/internal/export/markdown"
)

// spoil changes one value, somewhere inside a decoded JSON value, as a slip of the hand might.
func spoil(roll *dice.Stream, value any) any {
	switch v := value.(type) {
	case map[string]any:
		if key := dice.Pick(roll, slices.Sorted(maps.Keys(v))); key != "" && roll.Chance(19, 20) {
			v[key] = spoil(roll, v[key])
			return v
		}
	case []any:
		if len(v) > 0 && roll.Chance(5, 6) {
			i := roll.Below(len(v))
			v[i] = spoil(roll, v[i])
			return v
		}
		return v[:len(v)/2]
	case string:
		return dice.Pick(roll, []string{"", "A1-1", "A1-6", "B2-2", "0101", "9999", "outside", "junction", "secret", "stairs", "round", "apsed"})
	case float64:
		return dice.Pick(roll, []float64{0, -1, v + 1, 1999})
	}
	return nil
}

func TestAnEditedModuleIsRefusedOrRenders(t *testing.T) {
	g := generator(func(r *adventure.Recipe) {
		r.Dungeons, r.Dungeon.Levels, r.Dungeon.Rooms, r.Region.Size = 2, 2, 5, "4x4"
	})
	checkEdits(t, sample.Must(g.Generate("1")), sample.Few(800), "region")
}

func TestAnEditedSiteIsRefusedOrRenders(t *testing.T) {
	for _, monster := range []string{"ghouls", "bandits"} {
		g := generator(func(r *adventure.Recipe) { r.Lair, r.Appendices = monster, []string{} })
		checkEdits(t, sample.Must(g.Generate("1")), sample.Few(200), "dungeons")
	}
}

// checkEdits spoils a module's dungeons most often, and another part of it nearly as often.
func checkEdits(t *testing.T, m *adventure.Module, tries int, other string) {
	t.Helper()
	whole := sample.Must(m.JSON())
	roll, rendered := dice.NewStream("edits"), 0
	for range tries {
		var edited map[string]any
		if err := json.Unmarshal(whole, &edited); err != nil {
			t.Fatal(err)
		}
		for range 2 {
			part := dice.Pick(roll, []string{"dungeons", "dungeons", "dungeons", other, other, dice.Pick(roll, slices.Sorted(maps.Keys(edited)))})
			edited[part] = spoil(roll, edited[part])
		}
		if module, err := adventure.ParseModule("module.json", sample.Must(json.Marshal(edited))); err == nil {
			p, err := newPress(module)
			if err != nil {
				continue
			}
			whole := chapters.Of(module, p.labels) // none of this may panic
			p.pages(whole, "a4")
			p.pages(chapters.Players(module, p.labels), "a4")
			chapters.Sheets(module, p.labels)
			markdown.Write(whole)
			for _, m := range p.atlas.Maps {
				p.atlas.Figure(m.Name)
			}
			if rendered++; p.labels.Err() != nil {
				t.Error(p.labels.Err())
			}
		}
	}
	if rendered == 0 {
		t.Error("no edit was rendered")
	}
}
