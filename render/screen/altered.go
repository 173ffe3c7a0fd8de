package screen

import (
	"slices"

	"github.com/delvepress/delvepress/render/internal/book"
)

// Altered is how a module differs from an earlier one.
type Altered struct {
	// Added are its new chapters, and Reworded the entries and sections of the others that read otherwise.
	Added, Reworded []Link
}

// Since compares the two books. The licence's chapter, which counts the changes, is left out.
func (s *Screen) Since(earlier *Screen) (altered Altered) {
	type wording struct{ chapter, aside, text string }
	wordingOf := func(chapter book.Chapter, entry book.Entry) wording {
		return wording{chapter.Anchor, entry.Paras[0].Aside, plainText(entry.Paras)}
	}
	before := map[wording]bool{}
	earlier.book().each(func(chapter book.Chapter, _ Link, entry book.Entry) { before[wordingOf(chapter, entry)] = true })
	all := s.book().Chapters
	s.book().each(func(chapter book.Chapter, link Link, entry book.Entry) {
		whole := Link{Chapter: chapter.Anchor, Title: chapter.Title}
		switch {
		case before[wordingOf(chapter, entry)] || chapter.Anchor == all[len(all)-1].Anchor:
		case earlier.book().chapterOf[chapter.Anchor] == "":
			altered.Added = append(altered.Added, whole)
		default:
			altered.Reworded = append(altered.Reworded, link)
		}
	})
	return Altered{slices.Compact(altered.Added), slices.Compact(altered.Reworded)}
}
