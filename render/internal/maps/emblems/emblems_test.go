package emblems_test

import (
	"fmt"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/emblems"
)

func TestEverySymbolHasADrawingOfItsOwn(t *testing.T) {
	drawn := map[string]adventure.Symbol{fmt.Sprint([]ink.Shape(nil)): "nothing"}
	for _, symbol := range adventure.Symbols() {
		var shapes []ink.Shape
		emblems.Draw(draw.Stamp{Shapes: &shapes, Size: 1}, symbol)
		if other, same := drawn[fmt.Sprint(shapes)]; same {
			t.Errorf("%s looks like %s", symbol, other)
		}
		drawn[fmt.Sprint(shapes)] = symbol
	}
}

func TestASiteWithNoSymbolGoesByItsWords(t *testing.T) {
	glossaries := map[string]emblems.Glossary{}
	for _, lang := range []string{"en", "fr"} {
		glossaries[lang] = emblems.NewGlossary(sample.Must(labels.Load(lang, "feet")))
	}
	for _, c := range []struct {
		lang                       string
		kind                       adventure.SiteKind
		name, description, terrain string
		want                       adventure.Symbol
	}{
		{"en", "ruin", "Zed’s Tower", "A bridge leads to it.", "open", "tower"},
		{"en", "ruin", "the Margery", "Two galleys drift as one.", "ocean", "wreck"},
		{"en", "ruin", "the Venture", "A ship hangs nose down.", "air", "airship"},
		{"en", "ruin", "the Baths", "Stone walls hold up a dome.", "open", "dome"},
		{"en", "lair", "Sorrow Stones", "Tents fill a hollow.", "woods", "camp"},
		{"en", "lair", "Mate’s End", "Its den is here.", "reef", "whirl"},
		{"en", "lair", "Fool’s End", "", "hills", "den"},
		{"en", "landmark", "Xyzzy", "It hums.", "open", "marvel"},
		{"fr", "ruin", "la Margot", "L’épave gît sur le flanc.", "coast", "wreck"},
		{"fr", "landmark", "les Tombeaux", "", "open", "grave"},
	} {
		site := &adventure.Site{Kind: c.kind, Name: c.name, Description: c.description}
		if got := glossaries[c.lang].Of(site, c.terrain); got != c.want {
			t.Errorf("%s is drawn as %s, not %s", c.name, got, c.want)
		}
	}
}
