package render

import (
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/typeset"
)

// underAThirdFull returns the numbers of the pages whose words, on a map or off it, end in the top third.
func underAThirdFull(pages []ink.Page) (numbers []int) {
	for n, page := range pages {
		texts := ink.Page{Shapes: typeset.Body(page)}.Texts()
		if !slices.ContainsFunc(texts, func(text ink.Text) bool { return text.At.Y > page.Size.Y/3 }) {
			numbers = append(numbers, n+1)
		}
	}
	return numbers
}

// checkSpreads reads a bound book as it lies open. Pages are counted from 0, so an odd one is on the left.
func checkSpreads(t *testing.T, where string, b book.Book, pages []ink.Page, pageOf map[string]int) {
	t.Helper()
	words := make([]string, len(pages)+1)
	for n, page := range pages {
		words[n] = wordsOn(ink.Page{Shapes: typeset.Body(page)})
	}
	const pageful = 5500 // letters, which the parties that wander a deep level can pass
	isSmall := pages[0].Size.X < 500
	if last := len(pages) - 1; !isSmall && pageOf["licence"] != last {
		t.Errorf("%s: the licence runs from page %d to %d", where, pageOf["licence"]+1, last+1)
	}
	for i, chapter := range b.Chapters {
		first := pageOf[chapter.Anchor]
		_, isTiled := pageOf[chapter.Anchor+"-sheet-1"]
		if chapter.Spread && chapter.Figure != "" && first%2 == 0 {
			t.Errorf("%s: %q opens on the right", where, chapter.Title)
		}
		inView := func() string { return words[first+first%2-1] + words[first+first%2] }
		if chapter.AtAGlance && !holdsAll(inView(), chapter.Entries) {
			t.Errorf("%s: %q is not on one spread", where, chapter.Title)
		}
		if chapter.Spread && !isSmall && !isTiled && len(chapter.Entries) < 40 && heft(chapter.Opening...) < pageful && !holdsAll(inView(), chapter.Opening) {
			t.Errorf("%s: the opening of %q does not face its map", where, chapter.Title)
		}
		if i+1 < len(b.Chapters) {
			checkKey(t, where, chapter, words, pageOf, pageOf[b.Chapters[i+1].Anchor])
		}
	}
}

func holdsAll(words string, entries []book.Entry) bool {
	return !slices.ContainsFunc(entries, func(entry book.Entry) bool {
		return len(entry.Paras) > 0 && !strings.Contains(words, leastOf(entry.Paras[len(entry.Paras)-1]))
	})
}

// checkKey wants each rule once on the spread of the entry that needs it, and no paragraph of a room parted by a page's
// small map.
func checkKey(t *testing.T, where string, chapter book.Chapter, words []string, pageOf map[string]int, nextChapter int) {
	t.Helper()
	const longestPara = 900 // letters
	rules := map[string]bool{}
	for _, entry := range chapter.All() {
		for _, p := range entry.Paras {
			rules[p.Rule] = true
		}
	}
	for _, entry := range chapter.Entries {
		if !entry.Room && !entry.Hex {
			continue
		}
		n := pageOf[entry.Anchor]
		isWhole := strings.Contains(words[n], leastOf(entry.Paras[len(entry.Paras)-1])) && heft(entry) < 2500
		for _, p := range entry.Paras {
			text := leastOf(p)
			if entry.Room && p.Kind != book.Row && len(text) < longestPara && !slices.ContainsFunc(words[n:], func(page string) bool { return strings.Contains(page, text) }) {
				t.Errorf("%s: %s breaks in %.40q", where, entry.Anchor, p.Text())
			}
			if p.Rule == "" || !isWhole {
				continue
			}
			told := strings.Count(words[n+n%2-1]+words[n+n%2], printed(p.Rule))
			isOwnSpread := n+n%2-1 >= pageOf[chapter.Anchor] && n+n%2 < nextChapter
			if told == 0 || told > 1 && isOwnSpread && !isPartOfAnother(p.Rule, rules) {
				t.Errorf("%s: the spread of %s says %d times %.40q", where, entry.Anchor, told, p.Rule)
			}
		}
	}
}

func heft(entries ...book.Entry) (letters int) {
	for _, entry := range entries {
		for _, p := range entry.Paras {
			letters += len(p.Text())
		}
	}
	return letters
}

func isPartOfAnother(rule string, rules map[string]bool) bool {
	for other := range rules {
		if other != rule && strings.Contains(other, rule) {
			return true
		}
	}
	return false
}

// Each adventure lies between two chapters that must start on the left, and so is moved by whatever is done to bring that about.
func TestAnAdventureStaysInViewWhenItsNeighboursMove(t *testing.T) {
	recipe := sample.Must(adventure.ParseRecipe("recipe.yaml", []byte("{dungeons: 8, dungeon: {levels: 1, rooms: 1}, region: {size: 6x6, keyed: 0}}")))
	checkPages(t, sample.Must(sample.Must(generators.New(recipe)).Generate("4500")), "a5")
}
