package render

import (
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters"
	"github.com/delvepress/delvepress/render/internal/ink"
)

func TestTheCoverIsAboutThisAdventureAndKeepsToItsPage(t *testing.T) {
	g := generator(func(r *adventure.Recipe) {
		r.Dungeon.Origin, r.Dungeon.Plot, r.Dungeon.Levels, r.Dungeon.Rooms, r.Region.Size = "mine", "plague", 1, 6, "5x5"
	})
	p := sample.Must(newPress(sample.Must(g.Generate("1"))))
	town := ""
	for _, h := range p.module.Region.Hexes {
		switch h.ID {
		case p.module.Region.Home:
			town = h.Site.Name
		case p.module.Dungeons[0].Hex:
			h.Site.Description = "The mayor is a werewolf."
		}
	}
	cover := chapters.Of(p.module, p.labels).Cover
	if !strings.Contains(cover.Blurb, "a mine") || !strings.Contains(cover.Blurb, town) || strings.Contains(cover.Blurb, "werewolf") {
		t.Errorf("the teaser for a mine near %s is %q", town, cover.Blurb)
	}
	p.module.Dungeons[0].Plot = nil
	if plain := chapters.Of(p.module, p.labels).Cover; plain.Blurb != cover.Blurb {
		t.Errorf("the teaser tells of the plot: %q", cover.Blurb)
	}
	cover.Author = "by Someone"
	for _, paper := range []string{"a4", "letter", "a5"} {
		for _, title := range []string{"Ur", strings.Repeat("The Long Dark ", 14) + "End", strings.Repeat("W", 60)} {
			page := p.pages(book.Book{Title: title, Cover: cover}, paper)[0]
			if words := wordsOn(page); !strings.Contains(words, squeezed(title)) || !strings.Contains(words, "Someone") {
				t.Errorf("on %s, the cover of %q says only %q", paper, title, words)
			}
			for _, text := range page.Texts() {
				if !(ink.Rect{Max: page.Size}).Grown(-20).Holds(text.Bounds()) {
					t.Errorf("on %s, %q is at %v", paper, text.Text, text.Bounds())
				}
			}
		}
	}
}
