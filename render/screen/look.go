package screen

import (
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/typeset"
)

// Words are what the page itself says, in one language.
type Words = labels.Labels

// WordsOf loads them.
func WordsOf(lang string) (*Words, error) { return labels.OfPage(lang) }

// Font returns the book's "regular", "bold", "italic" or "display" face as TrueType, or nil.
func Font(name string) []byte {
	face, known := map[string]ink.Face{"regular": ink.Regular, "bold": ink.Bold, "italic": ink.Italic, "display": ink.Display}[name]
	if !known {
		return nil
	}
	return face.File()
}

// Mark is one of the book's small signs, as an SVG path in a box of 9 by 9.
type Mark struct{ Name, Path string }

// Marks returns them all.
func Marks() (marks []Mark) {
	for _, mark := range []book.Mark{book.MonsterMark, book.TrapMark, book.TreasureMark, book.ClueMark} {
		marks = append(marks, Mark{markName(mark), pathOf(typeset.MarkOutlines(mark), ink.Point{X: 0.5, Y: 7.8})})
	}
	return marks
}
