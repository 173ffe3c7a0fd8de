package typeset

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// testPaper holds 40 of the tests' lines in each column.
func testPaper(columns int) paper {
	return paper{text: ink.Rect{Max: ink.Point{X: 400, Y: 400}}, columns: columns}
}

// entriesOf makes up entries of so many lines each, 10 pt tall, that key the places "0", "1" and so on.
func entriesOf(lengths ...int) (lines []line) {
	for n, length := range lengths {
		first := len(lines)
		lines = append(lines, slices.Repeat([]line{{height: 10, within: &book.Entry{Anchor: strconv.Itoa(n), Room: true}}}, length)...)
		lines[first].opens, lines[first].entry = true, &book.Entry{Paras: []book.Para{{}}}
	}
	return lines
}

// mapOf makes up a map of so many squares a side, which may be measured but not drawn.
func mapOf(t *testing.T, squares float64) *draw.Figure {
	return &draw.Figure{
		Frame: ink.Rect{Max: ink.Point{X: squares, Y: squares}}, LeastScale: 7,
		Marks: func(float64) ([]ink.Shape, []ink.Link) {
			t.Error("paginating has lettered a map")
			return nil, nil
		},
		Inset: func([]string, ink.Rect) ([]ink.Shape, []ink.Link) {
			t.Error("paginating has drawn a small map")
			return nil, nil
		},
	}
}

func blocksOf[B block](blocks []block) (found []B) {
	for _, b := range blocks {
		if b, is := b.(B); is {
			found = append(found, b)
		}
	}
	return found
}

// countsOf returns how many lines each column of each page has.
func countsOf(laid layout) string {
	counts := make([][]int, len(laid.pages))
	for n, page := range laid.pages {
		for _, c := range blocksOf[column](page.blocks) {
			counts[n] = append(counts[n], len(c.lines))
		}
	}
	return fmt.Sprint(counts)
}

func tied(lines []line) []line {
	for i := range lines[1:] {
		lines[i].tied = true
	}
	return lines
}

// A column can be closed up to hold 43 lines. The rule under a title takes one of them.
func TestWherePagesAndColumnsBreak(t *testing.T) {
	for name, c := range map[string]struct {
		columns int
		lines   []line
		want    string
	}{
		"a page ends with a whole entry":             {1, entriesOf(25, 25, 10), "[[25] [35]]"},
		"an entry longer than a page starts at once": {1, entriesOf(20, 61), "[[42] [39]]"},
		"the last columns end level":                 {2, entriesOf(5, 5, 5, 5), "[[10 10]]"},
		"tied lines share a column":                  {2, slices.Concat(entriesOf(4), tied(entriesOf(16))), "[[4 16]]"},
		"ties give way if no page can hold them":     {1, tied(entriesOf(81)), "[[42] [39]]"},
	} {
		if got := countsOf(paginate(testPaper(c.columns), chapter{entries: c.lines}, spot{1, 400}, setting{})); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

// keyChapter is a heading and entries of so many lines, whose bulk was first that of some others.
func keyChapter(first, now []int) chapter {
	lines := entriesOf(now...)
	for _, l := range lines {
		if l.entry != nil {
			n, _ := strconv.Atoi(l.within.Anchor)
			l.entry.FirstBulk, l.entry.Bulk = first[n], now[n]
		}
	}
	return chapter{entries: append([]line{{height: 10, tied: true, entry: &book.Entry{Turns: true}}}, lines...)}
}

func TestAKeyKeepsItsBreaksUnlessAPageWouldOverflow(t *testing.T) {
	first := slices.Repeat([]int{8}, 12)
	for _, c := range []struct {
		fifth int // its lines now
		want  string
	}{{8, "[[33] [32] [32]]"}, {1, "[[33] [25] [32]]"}, {19, "[[33] [43] [32]]"}, {26, "[[33] [42] [40]]"}} {
		now := slices.Clone(first)
		now[4] = c.fifth
		if got := countsOf(paginate(testPaper(1), keyChapter(first, now), spot{1, 400}, setting{})); got != c.want {
			t.Errorf("with %d lines: got %s, want %s", c.fifth, got, c.want)
		}
	}
}

func TestAKeyLosesNoLineWhateverBulkItIsSaidToHaveHad(t *testing.T) {
	roll := dice.NewStream("bulk")
	for range sample.Size(200) {
		var first, now []int
		for range 1 + roll.Below(40) {
			first, now = append(first, roll.Below(3)*roll.Below(1<<roll.Below(20))), append(now, 1+roll.Below(60))
		}
		c, placed := keyChapter(first, now), 0
		for _, page := range paginate(testPaper(1+roll.Below(2)), c, spot{1, 400}, setting{}).pages {
			for _, col := range blocksOf[column](page.blocks) {
				if placed += len(col.lines); len(col.lines) > 0 && col.bottom() > 400.01 {
					t.Fatalf("%v, first %v: a column ends at %v", now, first, col.bottom())
				}
			}
		}
		if placed != len(c.entries) {
			t.Fatalf("%v, first %v: %d of %d lines are placed", now, first, placed, len(c.entries))
		}
	}
}

func TestAChapterRunsOnIfThereIsRoomOrThePageWouldBeNearlyEmpty(t *testing.T) {
	for _, c := range []struct {
		columns  int
		runsOn   bool
		lastEnd  float64
		newPages int
	}{{2, true, 100, 0}, {2, true, 320, 1}, {2, false, 200, 1}, {2, false, 100, 0}, {1, false, 200, 0}} {
		laid := paginate(testPaper(c.columns), chapter{runsOn: c.runsOn, entries: entriesOf(4)}, spot{1, c.lastEnd}, setting{})
		if len(laid.pages) != c.newPages || (laid.runOn != nil) != (c.newPages == 0) {
			t.Errorf("%+v: %d new pages, and %d blocks on the last", c, len(laid.pages), len(laid.runOn))
		}
	}
}

func TestALayoutCanBeTriedAndThrownAway(t *testing.T) {
	for _, squares := range []float64{20, 200} {
		figure := mapOf(t, squares)
		measured := func() chapter {
			return chapter{figure: figure, opening: tied(entriesOf(90)), entries: slices.Concat(entriesOf(9, 30), tied(entriesOf(100)))}
		}
		c := measured()
		first := paginate(testPaper(2), c, spot{1, 400}, setting{})
		paginate(testPaper(1), c, spot{1, 50}, setting{})
		if !reflect.DeepEqual(c, measured()) {
			t.Errorf("%v squares: paginating has changed the chapter", squares)
		}
		if !reflect.DeepEqual(first, paginate(testPaper(2), c, spot{1, 400}, setting{})) {
			t.Errorf("%v squares: the same chapter has another layout", squares)
		}
	}
}

func TestEveryLineIsPlacedInOrderAndClearOfItsSmallMap(t *testing.T) {
	roll, insets := dice.NewStream("paginate"), 0
	for range sample.Size(500) {
		lengths := make([]int, 1+roll.Below(30))
		for i := range lengths {
			lengths[i] = 1 + roll.Below(45)
		}
		sheet, c := testPaper(1+roll.Below(2)), chapter{figure: mapOf(t, 20), entries: entriesOf(lengths...)}
		var placed []line
		for n, page := range paginate(sheet, c, spot{1, 400}, setting{}).pages {
			first, small := len(placed), blocksOf[inset](page.blocks)
			for _, col := range blocksOf[column](page.blocks) {
				placed = append(placed, col.lines...)
				area := ink.Rect{Min: col.at, Max: col.at.Plus(ink.Point{X: sheet.columnWidth(), Y: col.bottom() - col.at.Y - 0.01})}
				if len(col.lines) > 0 && (area.Max.Y > 400 || small != nil && small[0].box.Overlaps(area)) {
					t.Fatalf("%v: a column of page %d covers %v", lengths, n+1, area)
				}
			}
			if n == 0 { // which has the whole map
				continue
			}
			if len(small) != 1 || !slices.Equal(small[0].places, placesOn(placed[first:])) {
				t.Fatalf("%v: page %d has the small maps %v", lengths, n+1, small)
			}
			insets++
		}
		if !reflect.DeepEqual(placed, c.entries) {
			t.Fatalf("%v: %d of %d lines are placed, or they are out of order", lengths, len(placed), len(c.entries))
		}
	}
	if insets == 0 {
		t.Error("no page has a small map")
	}
}

func TestAMapLeavesRoomForItsOpeningUnlessItCouldNotBeRead(t *testing.T) {
	for squares, want := range map[float64]string{20: "[[20]]", 50: "[[] [20]]"} {
		c := chapter{figure: mapOf(t, squares), opening: entriesOf(20)}
		c.figure.Inset = nil
		if got := countsOf(paginate(testPaper(1), c, spot{1, 400}, setting{})); got != want {
			t.Errorf("%v squares: got %s, want %s", squares, got, want)
		}
	}
}

func TestALargeMapIsCutIntoSheetsThatShowAllOfIt(t *testing.T) {
	c := chapter{figure: mapOf(t, 120)}
	laid := paginate(testPaper(2), c, spot{1, 400}, setting{})
	var views []view
	for _, page := range laid.pages[1:] {
		views = append(views, blocksOf[view](page.blocks)...)
	}
	if indexes := blocksOf[index](laid.pages[0].blocks); len(indexes) != 1 || len(indexes[0].sheets) != len(views) {
		t.Fatalf("%d sheets have the index %v", len(views), indexes)
	}
	for i := range 120 * 120 {
		corner := ink.Point{X: float64(i % 120), Y: float64(i / 120)}
		square := ink.Rect{Min: corner, Max: corner.Plus(ink.Point{X: 1, Y: 1})}.Grown(-0.01)
		if !slices.ContainsFunc(views, func(v view) bool { return v.scale >= 7 && v.window.Holds(square) }) {
			t.Fatalf("no sheet shows the square at %v large enough to read", corner)
		}
	}
}

func TestALongLegendCostsAMapNoSheetsAndIsPrintedWhole(t *testing.T) {
	const names = 300
	plain, crowded := mapOf(t, 120), mapOf(t, 120)
	crowded.Keys = slices.Repeat([]draw.Key{{Name: "The Hungry Sands"}}, names)
	count := func(m *draw.Figure) (sheets, named int) {
		for _, page := range paginate(testPaper(2), chapter{figure: m}, spot{1, 400}, setting{}).pages {
			sheets += len(blocksOf[view](page.blocks))
			for _, c := range blocksOf[column](page.blocks) {
				if len(c.lines) > 0 && c.bottom() > 400.01 {
					t.Errorf("a column ends at %v", c.bottom())
				}
				for _, l := range c.lines {
					named += len(ink.Page{Shapes: l.shapes}.Texts())
				}
			}
		}
		return sheets, named
	}
	want, _ := count(plain)
	if sheets, named := count(crowded); sheets != want || named != names {
		t.Errorf("%d sheets and %d names, want %d and %d", sheets, named, want, names)
	}
}

func TestPlatesGoTwoToAPageAndLeaveNoRoomAfterThem(t *testing.T) {
	laid := paginate(testPaper(1), chapter{plates: slices.Repeat([]plate{{figure: mapOf(t, 20)}}, 5)}, spot{1, 100}, setting{})
	var counts []int
	for _, page := range laid.pages {
		counts = append(counts, len(blocksOf[view](page.blocks)))
	}
	if !slices.Equal(counts, []int{2, 2, 1}) || laid.end.y != 400 {
		t.Errorf("the pages have %v plates, and are free from %v", counts, laid.end)
	}
}

func TestASpreadOpensOnTheLeftWhateverComesBefore(t *testing.T) {
	roll := dice.NewStream("spreads")
	for range sample.Size(300) {
		lengths := make([]int, 8+roll.Below(30))
		for i := range lengths {
			lengths[i] = 5 + roll.Below(15)
		}
		s := stretch{paper: testPaper(2), start: spot{1, 400}}
		s.add(chapter{figure: mapOf(t, 50), spread: true, opening: entriesOf(20, 20), entries: entriesOf(lengths...)})
		if !s.endOnRight() || len(s.layouts[0].pages)%2 != 0 {
			t.Fatalf("%v: the level takes the pages %s", lengths, countsOf(s.layouts[0]))
		}
	}
}

func TestTextClearsALegendInAColumnThatIsClosedUp(t *testing.T) {
	figure := draw.Figure{Keys: slices.Repeat([]draw.Key{{Name: "Deep water"}}, 48)}
	lines := legendLines(paperNamed("a4"), figure, 0.8)
	tops := column{lines: lines, closed: 1 - tightest}.tops()
	for _, name := range (ink.Page{Shapes: lines[0].shapes}).Texts() {
		if foot := name.Bounds().Max.Y; foot > tops[1] {
			t.Fatalf("a name reaches %.0f pt, and the next line starts at %.0f", foot, tops[1])
		}
	}
}
