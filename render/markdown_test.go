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
	"github.com/delvepress/delvepress/render/internal/chapters"
	"github.com/delvepress/delvepress/render/internal/labels"
)

const awkward = "Forêt (\\) <b>|# Жук 🐉 *a* _b_ `c` [d](e) ![f](g) ~~h~~ &amp; http://i.example www.j.example k@l.example"

// asObsidianReads is a heading, or a link to one, without its capitals and any punctuation but ' _ and -.
func asObsidianReads(heading string) string {
	punctuation := regexp.MustCompile("[!\"#$%&()*+,./:;<=>?@[\\\\\\]^`{|}~]")
	return strings.Join(strings.Fields(punctuation.ReplaceAllString(strings.ToLower(heading), " ")), " ")
}

// anchorsOf returns the ids that GitHub can find. Obsidian must come by each to the heading that follows it.
func anchorsOf(t *testing.T, source string) map[string]bool {
	t.Helper()
	ids, seen := map[string]bool{}, map[string]bool{}
	for _, found := range regexp.MustCompile(`(?m)^(?:<a id="(.*)"></a>\n\n)?#+ (.*)$`).FindAllStringSubmatch(source, -1) {
		id, heading := found[1], asObsidianReads(found[2])
		if id != "" && (ids[id] || seen[heading] || asObsidianReads(id) != heading) {
			t.Errorf("%q does not lead to %q, or not to it first", id, found[2])
		}
		ids[id], seen[heading] = id != "", true
	}
	return ids
}

func TestMarkdownHasEveryWordAsTextAndItsLinksWork(t *testing.T) {
	module := sample.Must(generator(func(r *adventure.Recipe) {
		r.Title, r.Output.Formats, r.Output.PPI, r.Region.Size, r.Dungeons, r.Dungeon.Rooms = awkward, []string{"md"}, 8, "8x6", 2, 8
		r.Appendices = []string{"reference", "pregens", "domains", "magic", "battles"}
	}).Generate("1"))
	for i, opening := range []string{awkward, "1. one", "- two", "# three", "> four", "    five\n\n---", "+ six!", "Ogre's den"} {
		room := &module.Dungeons[0].Levels[0].Rooms[i]
		room.Name, room.Description, room.Looks = opening, opening+"[[A1-1]]", []adventure.Look{{At: opening, Text: opening}}
	}
	module.Dungeons[0].Name = module.Title
	module.Region.Weather[0] = awkward
	files := sample.Must(Files(module))
	var page bytes.Buffer
	reader := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(htmlrenderer.WithUnsafe()))
	source := files[slices.IndexFunc(files, func(f File) bool { return f.Name == "module.md" })].Data
	if err := reader.Convert(source, &page); err != nil {
		t.Fatal(err)
	}
	words := squeezed(html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(page.String(), "")))
	for _, chapter := range chapters.Of(module, sample.Must(labels.For(module.Recipe))).Chapters {
		for _, entry := range chapter.All() {
			for _, p := range entry.Paras {
				text := p.Text()
				if chapter.Anchor == "bestiary" && p.Kind == book.Hanging { // its name becomes a heading
					text = strings.Replace(text, ":", "", 1)
				}
				if !strings.Contains(words, squeezed(text)) {
					t.Errorf("%q is not there as it was written", text)
				}
			}
		}
	}
	anchors := anchorsOf(t, string(source))
	links := regexp.MustCompile(`(href|src)="([^"]*)"`).FindAllStringSubmatch(page.String(), -1)
	for _, link := range links {
		target := sample.Must(url.PathUnescape(html.UnescapeString(link[2])))
		if id, within := strings.CutPrefix(target, "#"); within && (!anchors[id] || strings.Contains(id, " ")) ||
			!within && !slices.ContainsFunc(files, func(f File) bool { return f.Name == target }) {
			t.Errorf("a link leads to %q", target)
		}
	}
	if len(links) < 100 || strings.Count(page.String(), "<img") != 10 {
		t.Errorf("%d links and %d maps; want the town, the region, two sections and six levels", len(links), strings.Count(page.String(), "<img"))
	}
}
