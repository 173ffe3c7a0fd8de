package render

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/export/markdown"
)

func TestOnlyPicksChaptersAndKeepsContentsLinksAndLicence(t *testing.T) {
	m := sample.Must(generator(func(r *adventure.Recipe) {
		r.Dungeons, r.Dungeon.Levels, r.Dungeon.Rooms, r.Region.Size, r.Region.Keyed = 2, 2, 4, "6x6", 10
		r.Appendices = []string{"reference", "pregens", "domains", "magic", "battles"}
	}).Generate("3"))
	m.Sections = []adventure.Section{{Title: "Omens", Text: "Crows."}}
	p := sample.Must(newPress(m))
	anchors := func(only ...string) (all []string) {
		m.Recipe.Output.Only = only
		for _, chapter := range p.book().Chapters {
			all = append(all, chapter.Anchor)
		}
		return all
	}
	var picked []string
	for _, name := range adventure.Chapters() {
		picked = append(picked, slices.DeleteFunc(anchors(name), func(anchor string) bool { return anchor == "contents" || anchor == "licence" })...)
	}
	if whole := anchors(); !slices.Equal(slices.Sorted(slices.Values(picked)), slices.Sorted(slices.Values(whole[1:len(whole)-1]))) {
		t.Errorf("the names pick %v, not each of %v once", picked, whole)
	}
	want := strings.Fields("contents dungeon-A A1 A2 dungeon-B B1 B2 bestiary licence")
	if got := anchors("bestiary", "dungeon"); !slices.Equal(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
	b := p.book()
	pages, pageOf := p.pages(b, "a4"), map[string]int{}
	for n, page := range pages {
		for _, anchor := range page.Anchors {
			pageOf[anchor.Name] = n
		}
	}
	checkEntries(t, "only", b, pages, pageOf)
	if strings.Contains(b.Cover.Extent, "hexes") {
		t.Errorf("the cover promises %q", b.Cover.Extent)
	}
	text := string(markdown.Write(b))
	for _, link := range regexp.MustCompile(`\]\(#([^)]*)\)`).FindAllStringSubmatch(text, -1) {
		if !strings.Contains(text, `<a id="`+strings.ReplaceAll(link[1], "%20", " ")+`">`) {
			t.Errorf("a link leads to %s, which is left out", link[1])
		}
	}
}
