package chapters

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
)

// upheavals returns what is read aloud of those that have struck a room, and their rules.
func upheavals(room *adventure.Room) (aloud string, rules []adventure.Look) {
	for _, u := range room.Upheavals {
		aloud = book.Sentences(aloud, u.Sight)
		rules = append(rules, u.Looks...)
	}
	return aloud, rules
}
