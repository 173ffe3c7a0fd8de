package render

import (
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

func TestALargeLevelRunsOverPages(t *testing.T) {
	checkPages(t, must(generator(func(r *adventure.Recipe) { r.Dungeon.Levels, r.Dungeon.Rooms = 1, 300 }).Generate("1")), "a4")
}

func checkPages(t *testing.T, module *adventure.Module, paper string) {
	t.Helper()
	l := must(labels.Load("en"))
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
			if _, err := strconv.Atoi(text.Text); err == nil && text.Size < 7.99 {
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
	for to := range linked {
		if anchors[to] == 0 && to != adventure.Outside {
			t.Errorf("seed %.20s on %s: a link leads to %q, which is not there", module.Seed, paper, to)
		}
	}
}
