package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters"
	"github.com/delvepress/delvepress/render/internal/ink"
)

func TestPages(t *testing.T) {
	g := generator(func(*adventure.Recipe) {})
	const mostPages = 48
	var lengths []int
	total := 0
	for seed := range sample.Size(50) {
		a4 := checkPages(t, sample.Must(g.Generate(strconv.Itoa(seed))), "a4", "letter", "a5")[0]
		lengths, total = append(lengths, len(a4)), total+len(a4)
		if sparse := underAThirdFull(a4); len(sparse) > 1 {
			t.Errorf("seed %d: pages %v are under a third full", seed, sparse)
		}
	}
	t.Logf("%d pages in %d books: %v", total, len(lengths), lengths)
	// The mean of a few is rough.
	if total > (mostPages+2)*len(lengths) || len(lengths) >= 50 && total > mostPages*len(lengths) {
		t.Errorf("the books have %v pages", lengths)
	}
}

func TestLargeMapsRunOverPages(t *testing.T) {
	g := generator(func(r *adventure.Recipe) { r.Dungeon.Levels, r.Dungeon.Rooms, r.Region.Size = 1, 300, "40x30" })
	checkPages(t, sample.Must(g.Generate("1")), "a4")
}

func TestEveryRealmAndSeveralDungeons(t *testing.T) {
	for _, realm := range []string{"land", "sea", "sky"} {
		for _, terrain := range []string{"natural", "book"}[:sample.Size(2)] {
			g := generator(func(r *adventure.Recipe) {
				r.Region.Realm, r.Region.Terrain, r.Region.Size, r.Dungeons, r.Dungeon.Rooms = realm, terrain, "12x9", 3, 5
			})
			checkPages(t, sample.Must(g.Generate(realm+terrain)), "letter")
		}
	}
}

func TestADungeonOrARegionAlone(t *testing.T) {
	for _, kind := range []string{"dungeon", "hexmap"} {
		g := generator(func(r *adventure.Recipe) {
			r.Kind, r.Dungeon.Levels, r.Dungeon.Rooms, r.Region.Size = kind, 2, 4, "3x3"
		})
		checkPages(t, sample.Must(g.Generate(kind)), "a4", "half-letter")
	}
}

func squeezed(text string) string { return strings.Join(strings.Fields(text), "") }

func printed(text string) string { return squeezed(ink.Regular.Printable(text)) }

// leastOf returns what is printed of a paragraph even if its rule is in view already.
func leastOf(p book.Para) string {
	if p.Rule != "" {
		p.Spans = p.Brief[:1]
	}
	return printed(p.Text())
}

// wordsOn returns the text of some pages with no spaces, so that it is the same wherever lines break.
func wordsOn(pages ...ink.Page) string {
	var words strings.Builder
	for _, page := range pages {
		for _, text := range page.Texts() {
			words.WriteString(squeezed(text.Text))
		}
	}
	return words.String()
}

func checkTexts(t *testing.T, where string, page ink.Page) {
	t.Helper()
	texts, printable := page.Texts(), ink.Rect{Max: page.Size}.Grown(-20)
	boxes := make([]ink.Rect, len(texts))
	for i, text := range texts {
		if boxes[i] = text.Bounds().Grown(-0.3); !printable.Holds(boxes[i]) {
			t.Fatalf("%s: %q leaves the margins", where, text.Text)
		}
		if j := slices.IndexFunc(boxes[:i], boxes[i].Overlaps); j >= 0 && text.Text != "" {
			t.Fatalf("%s: %q is over %q", where, text.Text, texts[j].Text)
		}
		if _, err := strconv.Atoi(text.Text); err == nil && len(text.Text) < 4 && text.Size < 7.99 {
			t.Fatalf("%s: the number %s is %.1f pt", where, text.Text, text.Size)
		}
	}
}

// checkPages returns the book on each paper.
func checkPages(t *testing.T, module *adventure.Module, papers ...string) (books [][]ink.Page) {
	t.Helper()
	p := sample.Must(newPress(module))
	whole := chapters.Of(module, p.labels)
	for _, paper := range papers {
		where := fmt.Sprintf("seed %.20s on %s", module.Seed, paper)
		pages := p.pages(whole, paper)
		for n, page := range slices.Concat(pages, p.pages(chapters.Players(module, p.labels), paper)) {
			checkTexts(t, fmt.Sprintf("%s, page %d", where, n+1), page)
		}
		pageOf := checkLinks(t, where, module, pages)
		checkEntries(t, where, whole, pages, pageOf)
		checkSpreads(t, where, whole, pages, pageOf)
		books = append(books, pages)
	}
	if err := p.labels.Err(); err != nil {
		t.Fatal(err)
	}
	return books
}

// checkLinks returns the page of each anchor, counted from 0.
func checkLinks(t *testing.T, where string, module *adventure.Module, pages []ink.Page) map[string]int {
	t.Helper()
	pageOf, linked := map[string]int{}, map[string]bool{}
	for n, page := range pages {
		for _, anchor := range page.Anchors {
			if _, twice := pageOf[anchor.Name]; twice {
				t.Errorf("%s: %s is keyed twice", where, anchor.Name)
			}
			pageOf[anchor.Name] = n
		}
		for _, link := range page.Links {
			linked[link.To] = true
		}
	}
	var places []string
	for _, d := range module.Dungeons {
		for _, room := range routes.Keyed(d.Levels...) {
			places = append(places, room.ID)
		}
	}
	for i := 0; module.Region != nil && i < len(module.Region.Hexes); i++ {
		if h := module.Region.Hexes[i]; h.Site != nil {
			places = append(places, h.ID)
		}
	}
	for _, id := range places {
		if pageOf[id] == 0 || !linked[id] {
			t.Errorf("%s: %s is not keyed, or nothing leads to it", where, id)
		}
	}
	for to := range linked {
		if pageOf[to] == 0 && to != adventure.Outside {
			t.Errorf("%s: a link leads to %q, which is not there", where, to)
		}
	}
	return pageOf
}

// checkEntries reads the pages back. Each anchor's page must show its heading and what follows that, each entry that is
// not long must end there too, and the contents must give that page's number.
func checkEntries(t *testing.T, where string, b book.Book, pages []ink.Page, pageOf map[string]int) {
	t.Helper()
	const long = 1200 // characters, which is under half of the smallest page
	words := make([]string, len(pages))
	for n, page := range pages {
		words[n] = wordsOn(page)
	}
	start := func(p book.Para) string {
		letters := []rune(printed(p.Text()))
		return string(letters[:min(len(letters), 3)])
	}
	for _, chapter := range b.Chapters {
		if title := printed(chapter.Title); len(title) < 80 && !strings.Contains(words[pageOf[chapter.Anchor]], title) {
			t.Errorf("%s: %q is not on its anchor's page", where, chapter.Title)
		}
		for _, entry := range chapter.All() {
			whole := ""
			for _, p := range entry.Paras {
				whole += p.Text()
			}
			if page := words[pageOf[entry.Anchor]]; entry.Room || entry.Hex {
				_, rest, found := strings.Cut(page, entry.Paras[0].Marker+start(entry.Paras[0]))
				if !found || !strings.Contains(rest, start(entry.Paras[1])) {
					t.Errorf("%s: %s is not on its anchor's page", where, entry.Anchor)
				}
				if len(whole) < long && !strings.Contains(rest, leastOf(entry.Paras[len(entry.Paras)-1])) {
					t.Errorf("%s: %s is split across pages", where, entry.Anchor)
				}
			}
		}
	}
	checkContents(t, where, b.Chapters[0], pages[pageOf["contents"]:max(pageOf[b.Chapters[1].Anchor], pageOf["contents"]+1)], pageOf)
	for n, page := range pages[1:] {
		checkHeadings(t, fmt.Sprintf("%s, page %d", where, n+2), page)
	}
}

func checkContents(t *testing.T, where string, contents book.Chapter, pages []ink.Page, pageOf map[string]int) {
	t.Helper()
	numbered := map[string]string{}
	for _, page := range pages {
		texts := page.Texts()
		for _, link := range page.Links {
			for _, text := range texts {
				if box := text.Bounds(); box.Min.X > link.Area.Max.X && box.Min.X < link.Area.Min.X+400 && box.Max.Y > link.Area.Centre().Y &&
					box.Min.Y < link.Area.Centre().Y && strings.Trim(text.Text, "0123456789") == "" && numbered[link.To] == "" {
					numbered[link.To] = text.Text
				}
			}
		}
	}
	for _, entry := range contents.Entries {
		if p := entry.Paras[0]; p.Kind == book.Contents && numbered[p.Spans[0].Link] != strconv.Itoa(pageOf[p.Spans[0].Link]+1) {
			t.Errorf("%s: the contents put %.30q on page %q, not %d", where, p.Text(), numbered[p.Spans[0].Link], pageOf[p.Spans[0].Link]+1)
		}
	}
}

// checkHeadings wants a line of text close under each heading in a column.
func checkHeadings(t *testing.T, where string, page ink.Page) {
	t.Helper()
	texts := page.Texts()
	for _, heading := range texts {
		if (heading.Face != ink.Bold || heading.Size != 11) && heading.Size != 14.5 || heading.Tone == ink.White || heading.At.Y < 70 {
			continue
		}
		if !slices.ContainsFunc(texts, func(next ink.Text) bool {
			below := next.At.Minus(heading.At)
			return below.Y > 5 && below.Y < 36 && below.X > -45 && below.X < 150
		}) {
			t.Errorf("%s: the heading %q is stranded", where, heading.Text)
		}
	}
}

func TestHex0000IsKeyedOnlyIfItHoldsSomething(t *testing.T) {
	text := "{dungeon: {levels: 1, rooms: 8}, region: {size: 8x8, keyed: 0}, changes: [extend: {west: 1, north: 1}, edit: {at: '0000', set: {empty: true}}]}"
	recipe := sample.Must(adventure.ParseRecipe("recipe.yaml", []byte(text)))
	checkPages(t, sample.Must(sample.Must(generators.New(recipe)).Generate("1")), "a4")
}
