package chapters

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
)

// inState greys the entry of a place that the party has cleared, and says so in its heading.
func (e editor) inState(state adventure.State, entry book.Entry) book.Entry {
	if state != adventure.Cleared {
		return entry
	}
	heading, aside := &entry.Paras[0], e.Say("cleared")
	if heading.Aside != "" {
		aside += " " + book.Bullet + " " + heading.Aside
	}
	heading.Aside, entry.Greyed = aside, true
	return entry
}
