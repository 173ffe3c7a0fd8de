package render

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/typeset"
)

func TestPages(t *testing.T) {
	g := generator(func(*adventure.Recipe) {})
	for seed := range sample.Size(50) {
		module := must(g.Generate(strconv.Itoa(seed)))
		for _, paper := range []string{"a4", "letter", "a5"} {
			checkPages(t, module, paper)
		}
	}
}

func TestLargeMapsRunOverPages(t *testing.T) {
	g := generator(func(r *adventure.Recipe) { r.Dungeon.Levels, r.Dungeon.Rooms, r.Region.Size = 1, 300, "40x30" })
	checkPages(t, must(g.Generate("1")), "a4")
}

func TestEveryRealmAndSeveralDungeons(t *testing.T) {
	for _, realm := range []string{"land", "sea", "sky"} {
		for _, terrain := range []string{"natural", "book"} {
			g := generator(func(r *adventure.Recipe) {
				r.Region.Realm, r.Region.Terrain, r.Region.Size, r.Dungeons, r.Dungeon.Rooms = realm, terrain, "12x9", 3, 5
			})
			checkPages(t, must(g.Generate(realm+terrain)), "letter")
		}
	}
}

func TestPlayersMapGivesNothingAway(t *testing.T) {
	picture := func(module *adventure.Module, name string) []byte {
		files := must(Files(module))
		return files[slices.IndexFunc(files, func(f File) bool { return f.Name == name })].Data
	}
	g := generator(func(r *adventure.Recipe) {
		r.Output.Formats, r.Output.PPI, r.Dungeon.Levels, r.Dungeon.Rooms = []string{"png"}, 10, 1, 1
	})
	whole, stripped := must(g.Generate("1")), must(g.Generate("1"))
	for i, h := range stripped.Region.Hexes {
		if h.Site != nil && !slices.Contains([]adventure.SiteKind{"town", "village", "stronghold"}, h.Site.Kind) {
			stripped.Region.Hexes[i].Site = nil
		}
	}
	if !bytes.Equal(picture(whole, "maps/region-players.png"), picture(stripped, "maps/region-players.png")) {
		t.Error("lairs, ruins, landmarks or dungeons change the players' map")
	}
	if bytes.Equal(picture(whole, "maps/region.png"), picture(stripped, "maps/region.png")) {
		t.Error("the referee's map does not show them")
	}
}

func checkPages(t *testing.T, module *adventure.Module, paper string) {
	t.Helper()
	l := must(labels.Load("en", "feet"))
	pages := typeset.Pages(book.Of(module, l), drawFigures(module, l), paper, l)
	if l.Err() != nil {
		t.Fatal(l.Err())
	}
	anchors, linked := map[string]int{}, map[string]bool{}
	for n, page := range pages {
		texts, printable := page.Texts(), ink.Rect{Max: page.Size}.Grown(-20)
		for i, text := range texts {
			box := text.Bounds().Grown(-0.3)
			if !printable.Holds(box) {
				t.Fatalf("seed %.20s on %s, page %d: %q leaves the margins", module.Seed, paper, n+1, text.Text)
			}
			if j := slices.IndexFunc(texts[:i], func(other ink.Text) bool { return other.Bounds().Grown(-0.3).Overlaps(box) }); j >= 0 {
				t.Fatalf("seed %.20s on %s, page %d: %q is over %q", module.Seed, paper, n+1, text.Text, texts[j].Text)
			}
			if _, err := strconv.Atoi(text.Text); err == nil && len(text.Text) < 4 && text.Size < 7.99 {
				t.Fatalf("seed %.20s on %s, page %d: the number %s is %.1f pt", module.Seed, paper, n+1, text.Text, text.Size)
			}
		}
		for _, anchor := range page.Anchors {
			anchors[anchor.Name]++
			if last := texts[len(texts)-1]; len(anchor.Title) < 100 && last.Face == ink.Display && strings.HasSuffix(anchor.Title, " "+last.Text) {
				t.Errorf("seed %.20s on %s, page %d: the heading %q is stranded", module.Seed, paper, n+1, anchor.Title)
			}
		}
		for _, link := range page.Links {
			linked[link.To] = true
		}
	}
	for _, room := range routes.Keyed(module.Dungeons[0].Levels...) {
		if anchors[room.ID] != 1 || !linked[room.ID] {
			t.Errorf("seed %.20s on %s: %s is keyed %d times, or nothing leads to it", module.Seed, paper, room.ID, anchors[room.ID])
		}
	}
	for _, h := range module.Region.Hexes {
		if h.Site != nil && (anchors[h.ID] != 1 || !linked[h.ID]) {
			t.Errorf("seed %.20s on %s: %s is keyed %d times, or nothing leads to it", module.Seed, paper, h.ID, anchors[h.ID])
		}
	}
	for to := range linked {
		if anchors[to] == 0 && to != adventure.Outside {
			t.Errorf("seed %.20s on %s: a link leads to %q, which is not there", module.Seed, paper, to)
		}
	}
}
