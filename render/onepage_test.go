package render

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/chapters"
	"github.com/delvepress/delvepress/render/internal/ink"
)

func sheetOf(seed, rooms int, paper string) (*adventure.Module, []ink.Page) {
	g := generator(func(r *adventure.Recipe) {
		r.Kind, r.Dungeon.Levels, r.Dungeon.Rooms, r.Output.Paper = "dungeon", 1, rooms, paper
		r.Rules, r.Lang, r.Dungeon.Depth = []string{"dd", "bx"}[seed%2], []string{"en", "en", "fr"}[seed%3], []int{1, 1, 3, 1, 7}[seed%5]
	})
	p := sample.Must(newPress(sample.Must(g.Generate(strconv.Itoa(seed)))))
	pages, _ := p.sheetPages(chapters.Sheets(p.module, p.labels))
	return p.module, pages
}

func TestTwelveRoomsTakeOneSideAndMoreTakeBoth(t *testing.T) {
	for _, c := range []struct{ rooms, sides, seeds int }{{12, 1, 100}, {25, 2, 20}, {2, 1, 10}} {
		for seed := range sample.Size(c.seeds) {
			m, pages := sheetOf(seed, c.rooms, []string{"letter", "letter", "a4", "letter"}[seed%4])
			where := fmt.Sprintf("seed %d, %d rooms", seed, c.rooms)
			if len(pages) != c.sides {
				t.Errorf("%s: %d sides", where, len(pages))
				continue
			}
			checkSheet(t, where, &m.Dungeons[0], pages)
		}
	}
}

func checkSheet(t *testing.T, where string, d *adventure.Dungeon, pages []ink.Page) {
	t.Helper()
	var top ink.Page
	for _, page := range pages {
		checkTexts(t, where, page)
	}
	for _, text := range pages[0].Texts() {
		if text.At.Y < pages[0].Size.Y/3 {
			top.Shapes = append(top.Shapes, text)
		}
		if text.Size < 7.99 && len(text.Text) > 20 {
			t.Errorf("%s: %q is %.1f pt", where, text.Text, text.Size)
		}
	}
	if !strings.Contains(wordsOn(top), printed(d.Plot.Villain.Name)) {
		t.Errorf("%s: the villain is not at the top", where)
	}
	words := strings.ToLower(wordsOn(pages...))
	for n, room := range routes.Keyed(d.Levels...) {
		wanted := []string{strconv.Itoa(n+1) + room.Name}
		if room.Trap != nil {
			wanted = append(wanted, room.Trap.Name)
		}
		if room.Hoard != nil && len(room.Hoard.Items) > 0 {
			wanted = append(wanted, room.Hoard.Items[0].Name)
		}
		for _, text := range wanted {
			if !strings.Contains(words, strings.ToLower(printed(text))) {
				t.Errorf("%s: the sheet lacks %q", where, text)
			}
		}
	}
}

func TestALevelTooLargeForASheetIsNamed(t *testing.T) {
	g := generator(func(r *adventure.Recipe) { r.Kind, r.Dungeon.Levels, r.Dungeon.Rooms = "dungeon", 1, 150 })
	p := sample.Must(newPress(sample.Must(g.Generate("1"))))
	if output := sample.Must(p.onePagePDF()); output.Files != nil || !strings.Contains(output.Warnings[0].Text, "A1 will not fit") {
		t.Errorf("%d files, and the warnings %q", len(output.Files), output.Warnings)
	}
}

func TestASheetGivesOneKindItsFiguresOnceWhateverItsAlignments(t *testing.T) {
	m := sample.Must(generator(func(r *adventure.Recipe) { r.Kind, r.Dungeon.Levels, r.Dungeon.Rooms = "dungeon", 1, 4 }).Generate("1"))
	wandering := m.Dungeons[0].Levels[0].Wandering
	for i, alignment := range []string{"neutral", "chaotic"} {
		group := wandering[0].Monsters[0]
		group.Name, group.Stats.Alignment = "grue", alignment
		wandering[i].Monsters = []adventure.Group{group}
	}
	p := sample.Must(newPress(m))
	pages, _ := p.sheetPages(chapters.Sheets(m, p.labels))
	if words := wordsOn(pages...); strings.Count(words, "GrueAC") != 1 || !strings.Contains(words, printed("Neutral or Chaotic")) {
		t.Errorf("the sheet has %s", words)
	}
}
