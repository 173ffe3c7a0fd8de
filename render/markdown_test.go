package render

import (
	"bytes"
	"html"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	htmlrenderer "github.com/yuin/goldmark/renderer/html"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/labels"
)

const awkward = "Forêt (\\) <b>|# Жук 🐉 *a* _b_ `c` [d](e) ![f](g) ~~h~~ &amp; http://i.example www.j.example k@l.example"

func TestMarkdownHasEveryWordAsTextAndItsLinksWork(t *testing.T) {
	module := sample.Must(generator(func(r *adventure.Recipe) {
		r.Title, r.Output.Formats, r.Output.PPI, r.Region.Size, r.Dungeons, r.Dungeon.Rooms = awkward, []string{"md"}, 8, "8x6", 2, 8
		r.Appendices = []string{"reference", "pregens", "domains"}
	}).Generate("1"))
	for i, opening := range []string{awkward, "1. one", "- two", "# three", "> four", "    five\n\n---", "+ six!"} {
		room := &module.Dungeons[0].Levels[0].Rooms[i]
		room.Name, room.Description, room.Looks = opening, opening+"[[A1-1]]", []adventure.Look{{At: opening, Text: opening}}
	}
	module.Region.Weather[0] = awkward
	files := sample.Must(Files(module))
	var page bytes.Buffer
	reader := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(htmlrenderer.WithUnsafe()))
	if err := reader.Convert(files[slices.IndexFunc(files, func(f File) bool { return f.Name == "module.md" })].Data, &page); err != nil {
		t.Fatal(err)
	}
	words := squeezed(html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(page.String(), "")))
	for _, chapter := range book.Of(module, sample.Must(labels.For(module.Recipe))).Chapters {
		for _, entry := range chapter.All() {
			for _, p := range entry.Paras {
				text := p.Text()
				if chapter.Anchor == "bestiary" && p.Kind == book.Body { // its name becomes a heading
					text = strings.Replace(text, ":", "", 1)
				}
				if !strings.Contains(words, squeezed(text)) {
					t.Errorf("%q is not there as it was written", text)
				}
			}
		}
	}
	links := regexp.MustCompile(`(href|src)="([^"]*)"`).FindAllStringSubmatch(page.String(), -1)
	for _, link := range links {
		target := sample.Must(url.PathUnescape(link[2]))
		if id, within := strings.CutPrefix(target, "#"); within && strings.Count(page.String(), `<a id="`+id+"\"></a></p>\n<h") != 1 ||
			!within && !slices.ContainsFunc(files, func(f File) bool { return f.Name == target }) {
			t.Errorf("a link leads to %q", target)
		}
	}
	if len(links) < 100 || strings.Count(page.String(), "<img") != 9 {
		t.Errorf("%d links and %d maps; want the region, two sections and six levels", len(links), strings.Count(page.String(), "<img"))
	}
}
