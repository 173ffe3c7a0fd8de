package render

import (
	"bytes"
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/typeset"
)

func clearing(ids ...string) adventure.Change {
	return adventure.Change{Mark: &adventure.Mark{Cleared: ids}}
}

func (p *press) pages(b book.Book, paper string) []ink.Page {
	return typeset.Pages(b, p.atlas.Figure, paper, p.labels)
}

type keptPages struct{ module, players []ink.Page }

func printAfter(earlier, module *adventure.Module) (Output, []Reprint, error) {
	printed, err := PrintTo(context.Background(), module, Order{Earlier: ProofsOf(context.Background(), earlier)})
	return printed.Output, printed.Reprints, err
}

func booksOf(m *adventure.Module) keptPages {
	p := sample.Must(newPress(m))
	return keptPages{p.pages(chapters.Of(m, p.labels), p.Paper), p.pages(chapters.Players(m, p.labels), p.Paper)}
}

// singleChanges rerolls, restocks and clears a room, and then a wild site, each picked by lot.
func singleChanges(m *adventure.Module, lot *rand.Rand) (changes []adventure.Change) {
	var rooms, hexes []string
	for _, room := range routes.Keyed(m.Dungeons[0].Levels...) {
		rooms = append(rooms, room.ID)
	}
	for _, h := range m.Region.Hexes {
		if h.Site != nil && !h.Site.Kind.IsSettled() && h.Site.Kind != adventure.DungeonSite {
			hexes = append(hexes, h.ID)
		}
	}
	for _, ids := range [][]string{rooms, hexes} {
		one := func() []string { return []string{ids[lot.IntN(len(ids))]} }
		changes = append(changes, adventure.Change{Reroll: one()}, adventure.Change{Restock: one()}, clearing(one()...))
	}
	return changes
}

func TestOnePlaceCostsFewPages(t *testing.T) {
	g := generator(func(*adventure.Recipe) {})
	var costs []int
	renumbered, length, seeds := 0, 0, sample.Few(30)
	for seed := range seeds {
		m := sample.Must(g.Generate(strconv.Itoa(seed)))
		printed := ProofsOf(t.Context(), m)
		length += len(printed[ModuleBook])
		for _, change := range singleChanges(m, rand.New(rand.NewPCG(uint64(seed), 1))) {
			after, _, err := g.Apply(m, change)
			if err != nil {
				t.Fatal(err)
			}
			if after.Recipe.Changes == nil { // it was left alone
				continue
			}
			now := ProofsOf(t.Context(), after)
			module, players := compare("", printed[ModuleBook], now[ModuleBook]), compare("", printed[PlayersBook], now[PlayersBook])
			costs = append(costs, len(module.Changed)+len(players.Changed))
			renumbered += min(len(module.Moved), 1)
		}
	}
	slices.Sort(costs)
	t.Logf("%d pages in %d books; %d of %d changes renumber; they cost %v", length, seeds, renumbered, len(costs), costs)
	// A few changes have a rough median, so only the cheapest is held to it.
	cheap, _ := slices.BinarySearch(costs, 4)
	if cheap == 0 || len(costs) > 100 && 2*cheap <= len(costs) {
		t.Errorf("only %d of %d changes cost three pages or fewer", cheap, len(costs))
	}
	if 2*renumbered > len(costs) || len(costs) > 100 && 4*renumbered > len(costs) {
		t.Errorf("%d of %d changes renumber the book", renumbered, len(costs))
	}
}

func fileNamed(files []File, name string) []byte {
	if i := slices.IndexFunc(files, func(f File) bool { return f.Name == name }); i >= 0 {
		return files[i].Data
	}
	return nil
}

func smallDungeon(formats ...string) (before, after *adventure.Module) {
	g := generator(func(r *adventure.Recipe) {
		r.Kind, r.Dungeon.Levels, r.Dungeon.Rooms, r.Output.Formats = "dungeon", 1, 6, formats
	})
	before = sample.Must(g.Generate("1"))
	after, _, err := g.Apply(before, clearing("A1-2"))
	return before, sample.Must(after, err)
}

func TestTheReprintHasExactlyThePagesThatDiffer(t *testing.T) {
	before, after := smallDungeon("pdf")
	output, reprints, err := printAfter(before, after)
	if err != nil || reprints == nil {
		t.Fatal(reprints, err)
	}
	old, now := booksOf(before).module, booksOf(after).module
	for n, page := range now {
		if wordsOn(page) != wordsOn(old[n]) && !slices.Contains(reprints[0].Changed, n+1) {
			t.Errorf("page %d differs, and is not in %v", n+1, reprints)
		}
	}
	listed := 0
	for _, r := range reprints {
		listed += len(r.Changed)
	}
	if got := bytes.Count(fileNamed(output.Files, ReprintFile), []byte("/Type /Page\n")); got != listed || got > len(now)/2 {
		t.Errorf("it has %d pages of %d, for %v", got, len(now), reprints)
	}
	if !bytes.Equal(fileNamed(output.Files, "module.pdf"), fileNamed(sample.Must(Files(after)), "module.pdf")) {
		t.Error("module.pdf depends on the module before")
	}
}

func TestNothingIsReprintedThatIsTheSameOrWasNeverPrinted(t *testing.T) {
	_, printed := smallDungeon("pdf")
	unprinted, _ := smallDungeon("json")
	for _, pair := range [][2]*adventure.Module{{printed, printed}, {unprinted, printed}, {printed, unprinted}} {
		if output, reprints, err := printAfter(pair[0], pair[1]); reprints != nil || err != nil || fileNamed(output.Files, ReprintFile) != nil {
			t.Errorf("got %v and %v, or a file", reprints, err)
		}
	}
}

func TestAClearedRoomIsGreyAndSaysSo(t *testing.T) {
	_, m := smallDungeon("pdf", "md")
	p := sample.Must(newPress(m))
	sheet, _ := p.sheetPages(chapters.Sheets(m, p.labels))
	for where, pages := range map[string][]ink.Page{"the book": booksOf(m).module, "the sheet": sheet} {
		if got := strings.Count(strings.ToLower(wordsOn(pages...)), "cleared"); got == 0 {
			t.Errorf("%s does not say so", where)
		}
		var grey ink.Page
		for _, page := range pages {
			for _, text := range page.Texts() {
				if text.Tone > ink.Dark && text.Tone < ink.Mid {
					grey.Shapes = append(grey.Shapes, text)
				}
			}
		}
		for _, room := range routes.Keyed(m.Dungeons[0].Levels...) {
			if isGrey := strings.Contains(wordsOn(grey), printed(strings.Split(room.Description, ". ")[0])); isGrey != (room.ID == "A1-2") {
				t.Errorf("in %s, %s is grey: %v", where, room.ID, isGrey)
			}
		}
	}
	text := string(sample.Must(p.moduleMarkdown()).Files[0].Data)
	_, entry, _ := strings.Cut(text, "#### A1-2 ")
	entry, _, _ = strings.Cut(entry, "<a id")
	if strings.Count(text, "*Cleared") != 1 || !strings.Contains(entry, "*Cleared") || !strings.Contains(entry, "\n> **Exits") {
		t.Errorf("its Markdown is %s", entry)
	}
}
