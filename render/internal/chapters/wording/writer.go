// Package wording tells of creatures and treasure, which needs nothing from the rest of a module.
package wording

import (
	"github.com/delvepress/delvepress/render/internal/book"
)

// Writer words them for one place in a book.
type Writer struct {
	book.Writer
	InModule bool            // whose procedures give the rules that a note on its own must repeat
	Handouts []string        // the places that treasure maps lead to
	Told     map[string]bool // notes that need not be given again, if any are being counted
}

// Once returns a note, or nothing if it has been given already.
func (w Writer) Once(note string) string {
	if w.Told[note] {
		return ""
	}
	if w.Told != nil {
		w.Told[note] = true
	}
	return note
}
